% A binary search tree in a struct array.
count = 12000;
tree = struct('key', 5000, 'left', 0, 'right', 0); deepest = 0;
for k = 1:count
  key = mod(k * k * 31 + k, 100003); at = 1; depth = 1;
  while true
    if key < tree(at).key, side = 'left'; else, side = 'right'; end
    if tree(at).(side) == 0, break; end
    at = tree(at).(side); depth = depth + 1;
  end
  tree(end + 1) = struct('key', key, 'left', 0, 'right', 0);
  tree(at).(side) = numel(tree);
  deepest = max(deepest, depth);
end
fprintf('%d %d\n', deepest, sum([tree.left] == 0 & [tree.right] == 0));
