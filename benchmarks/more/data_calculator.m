% A tokeniser and a stack machine for postfix expressions.
lines = 8000;
total = 0;
for k = 1:lines
  rest = sprintf('%d %d + %d * 7 - %d max 3 /', k, mod(k, 17), mod(k, 5) + 1, mod(k * 31, 1000));
  stack = [];
  while ~isempty(rest)
    [token, rest] = strtok(rest);
    switch token
      case '+', stack = [stack(1:end-2), stack(end-1) + stack(end)];
      case '-', stack = [stack(1:end-2), stack(end-1) - stack(end)];
      case '*', stack = [stack(1:end-2), stack(end-1) * stack(end)];
      case '/', stack = [stack(1:end-2), stack(end-1) / stack(end)];
      case 'max', stack = [stack(1:end-2), max(stack(end-1:end))];
      otherwise, stack(end + 1) = str2double(token);
    end
  end
  total = total + stack;
end
fprintf('%.2f\n', total);
