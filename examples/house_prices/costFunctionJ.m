function J = costFunctionJ(X, y, theta)
  % J = costFunctionJ(X, y, theta): half the mean squared error of the line theta.
  % X has one row for each example, starting with a 1.
  errors = X * theta - y;
  J = sum(errors .^ 2) / (2 * length(y));
end
