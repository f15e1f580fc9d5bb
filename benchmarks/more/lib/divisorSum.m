function s = divisorSum(n)
  s = 1; d = 2;
  while d * d <= n
    if rem(n, d) == 0
      s = s + d;
      if d * d ~= n, s = s + n / d; end
    end
    d = d + 1;
  end
end
