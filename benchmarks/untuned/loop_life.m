% The game of life, one cell at a time.
generations = 1500;
n = 120; board = double(mod((1:n)' * (1:n), 5) < 2);
for g = 1:generations
  next = zeros(n, n);
  for r = 2:n - 1
    for c = 2:n - 1
      near = -board(r, c);
      for dr = -1:1
        for dc = -1:1
          near = near + board(r + dr, c + dc);
        end
      end
      if near == 3 || (near == 2 && board(r, c) == 1)
        next(r, c) = 1;
      end
    end
  end
  board = next;
end
fprintf('%d\n', sum(board(:)));
