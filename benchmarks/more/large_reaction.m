% The Gray-Scott reaction on a grid that wraps around.
steps = 500;
n = 400; U = ones(n); V = zeros(n); V(180:220, 170:230) = 0.5;
spread = @(A) circshift(A, 1, 1) + circshift(A, -1, 1) + circshift(A, 1, 2) + circshift(A, -1, 2) - 4 * A;
for k = 1:steps
  reaction = U .* V .^ 2;
  U = U + 0.16 * spread(U) - reaction + 0.035 * (1 - U);
  V = V + 0.08 * spread(V) + reaction - 0.095 * V;
end
fprintf('%.4f\n', sum(V(:)));
