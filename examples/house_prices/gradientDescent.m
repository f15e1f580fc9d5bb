function [theta, history] = gradientDescent(X, y, theta, alpha, steps)
  % Go downhill on costFunctionJ with learning rate alpha. history is the cost after each step.
  history = zeros(steps, 1);
  for k = 1:steps
    theta = theta - alpha / length(y) * X' * (X * theta - y);
    history(k) = costFunctionJ(X, y, theta);
  end
end
