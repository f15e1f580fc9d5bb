% Matrix factorisation of ratings by stochastic gradient descent.
epochs = 40;
users = 120; films = 90; rank = 8; count = 5000;
who = mod((1:count) * 31, users) + 1; film = mod((1:count) .^ 2, films) + 1; stars = mod(who + 2 * film, 5) + 1;
P = 0.3 + 0.1 * sin((1:users)' * (1:rank)); Q = 0.3 + 0.1 * cos((1:films)' * (1:rank));
for epoch = 1:epochs
  loss = 0;
  for k = 1:count
    p = P(who(k), :); q = Q(film(k), :);
    miss = stars(k) - p * q';
    P(who(k), :) = p + 0.01 * (miss * q - 0.02 * p);
    Q(film(k), :) = q + 0.01 * (miss * p - 0.02 * q);
    loss = loss + miss ^ 2;
  end
end
fprintf('%.4f\n', sqrt(loss / count));
