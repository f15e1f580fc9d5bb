% Connected components by union and find, then an insertion sort of their sizes.
addpath('lib');
rounds = 40;
n = 20000; checksum = 0;
for r = 1:rounds
  parent = 1:n; sizes = ones(1, n);
  for e = 1:n / 2
    a = rootOf(parent, mod(e * e * r, n) + 1); b = rootOf(parent, mod(e * 7919 + r, n) + 1);
    if a ~= b
      if sizes(a) < sizes(b), t = a; a = b; b = t; end
      parent(b) = a; sizes(a) = sizes(a) + sizes(b); sizes(b) = 0;
    end
  end
  s = sizes(sizes > 1);
  for i = 2:numel(s)
    v = s(i); j = i - 1;
    while j >= 1 && s(j) > v
      s(j + 1) = s(j); j = j - 1;
    end
    s(j + 1) = v;
  end
  checksum = checksum + s(end) + numel(s);
end
fprintf('%d\n', checksum);
