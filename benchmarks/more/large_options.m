% Black-Scholes prices of two million options, at several volatilities.
count = 2e6;
S = 50 + 100 * mod((1:count)' * 0.618034, 1); K = 100; T = 0.25 + mod((1:count)' * 0.414214, 2); r = 0.03; total = 0;
for sigma = 0.1:0.02:0.5
  d1 = (log(S / K) + (r + sigma ^ 2 / 2) * T) ./ (sigma * sqrt(T));
  d2 = d1 - sigma * sqrt(T);
  price = S .* (1 + erf(d1 / sqrt(2))) / 2 - K * exp(-r * T) .* (1 + erf(d2 / sqrt(2))) / 2;
  total = total + mean(max(price, 0));
end
fprintf('%.5f\n', total);
