% The longest rising subsequence, by the quadratic method.
n = 30000;
x = mod((1:n) .^ 2 * 7, 10007); longest = ones(1, n);
for i = 2:n
  for j = 1:i - 1
    if x(j) < x(i) && longest(j) + 1 > longest(i)
      longest(i) = longest(j) + 1;
    end
  end
end
fprintf('%d\n', max(longest));
