% Happy numbers, with a function that sums the squares of the digits.
addpath('lib');
limit = 4000000;
happy = 0;
for n = 1:limit
  v = n;
  while v ~= 1 && v ~= 4
    v = squaredDigits(v);
  end
  happy = happy + (v == 1);
end
fprintf('%d\n', happy);
