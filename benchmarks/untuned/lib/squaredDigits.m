function s = squaredDigits(n)
  s = 0;
  while n > 0
    d = mod(n, 10);
    s = s + d * d;
    n = floor(n / 10);
  end
end
