function k = rootOf(parent, k)
  while parent(k) ~= k
    k = parent(k);
  end
end
