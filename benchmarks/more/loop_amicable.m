% Amicable numbers by trial division in a function.
addpath('lib');
limit = 150000;
total = 0;
for a = 2:limit
  b = divisorSum(a);
  if b > a && divisorSum(b) == a
    total = total + a + b;
  end
end
fprintf('%d\n', total);
