% Shortest paths between all pairs, by Floyd and Warshall.
graphs = 6;
n = 300; total = 0;
for g = 1:graphs
  D = mod((1:n)' * (g:n + g - 1), 101) + 1 + 1000 * (mod((1:n)' + 2 * (1:n), 7) > 0);
  for k = 1:n
    for i = 1:n
      for j = 1:n
        if D(i, k) + D(k, j) < D(i, j)
          D(i, j) = D(i, k) + D(k, j);
        end
      end
    end
  end
  total = total + sum(D(:));
end
fprintf('%d\n', total);
