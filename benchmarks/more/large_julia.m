% A Julia set, iterated on the whole grid at once.
steps = 100;
[x, y] = meshgrid(linspace(-1.5, 1.5, 900));
z = x + 1i * y; escaped = zeros(size(z));
for k = 1:steps
  inside = abs(z) <= 2;
  z(inside) = z(inside) .^ 2 - 0.8 + 0.156i;
  escaped = escaped + ~inside;
end
fprintf('%.2f\n', mean(escaped(:)));
