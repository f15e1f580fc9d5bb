% Vectorised k-means on 200,000 points.
points = 200000;
K = 12; X = sin((1:points)' * sqrt([2 3 5 7 11 13])); C = X(1:K, :);
for pass = 1:30
  D = sum(X .^ 2, 2) - 2 * X * C' + sum(C .^ 2, 2)';
  [nearest, label] = min(D, [], 2);
  for k = 1:K
    C(k, :) = mean(X(label == k, :), 1);
  end
end
fprintf('%.4f\n', mean(nearest));
