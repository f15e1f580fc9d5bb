% Softmax regression on 20,000 x 100, by gradient descent.
steps = 120;
m = 20000; X = sin((1:m)' * sqrt(1:100)); [~, label] = max(X(:, 1:10), [], 2); Y = double(label == 1:10);
W = zeros(100, 10);
for k = 1:steps
  Z = X * W;
  P = exp(Z - max(Z, [], 2));
  P = P ./ sum(P, 2);
  loss = -sum(sum(Y .* log(P))) / m;
  W = W - 0.5 * (X' * (P - Y) / m + 1e-4 * W);
end
fprintf('%.6f\n', loss);
