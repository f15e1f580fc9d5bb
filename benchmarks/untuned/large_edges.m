% Blurring, edge detection and thresholding of a 1500 x 1500 picture.
frames = 30;
[x, y] = meshgrid(linspace(0, 20, 1500)); count = 0; sobel = [1 0 -1; 2 0 -2; 1 0 -1];
for f = 1:frames
  picture = conv2(sin(x + f / 3) .* cos(y .* x / 9), ones(3) / 9, 'same');
  strength = sqrt(conv2(picture, sobel, 'same') .^ 2 + conv2(picture, sobel', 'same') .^ 2);
  count = count + nnz(strength > 2 * mean(strength(:)));
end
fprintf('%d\n', round(count / 1000));
