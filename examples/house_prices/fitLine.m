% Fit a straight line to house prices by gradient descent, and draw it.

data = load('houses.txt');
area = data(:, 1);
price = data(:, 2);

% Gradient descent is quickest when the feature is centred and scaled.
features = @(a) [ones(size(a)), (a - mean(area)) / std(area)];
X = features(area);

fprintf('Cost before: %.1f\n', costFunctionJ(X, price, [0; 0]));
[theta, history] = gradientDescent(X, price, [0; 0], 0.1, 100);
fprintf('Cost after:  %.1f\n', history(end));
fprintf('A house of 120 m^2 should cost about $%.0f,000\n', features(120) * theta);

figure('Position', [100 100 800 340]);
subplot(1, 2, 1);
plot(area, price, 'rx', 'MarkerSize', 7, 'LineWidth', 1.5);
hold on;
plot(area, X * theta, '-', 'LineWidth', 2);
xlabel('Area in m^2');
ylabel('Price in $1000s');
legend('Houses', 'Fitted line', 'Location', 'northwest');

subplot(1, 2, 2);
semilogy(history, 'LineWidth', 2);
xlabel('Step');
ylabel('Cost J(\theta)');
grid on;
