% Run-length coding of lines of text, and back.
lines = 1500;
saved = 0; intact = 0;
for k = 1:lines
  line = char('a' + mod(floor((1:80) .^ 1.2 / (3 + mod(k, 7))), 5));
  code = ''; run = 1;
  for i = 2:length(line) + 1
    if i <= length(line) && line(i) == line(i - 1)
      run = run + 1;
    else
      code = [code, sprintf('%d%c', run, line(i - 1))]; run = 1;
    end
  end
  parts = regexp(code, '(\d+)(\D)', 'tokens'); back = '';
  for p = 1:numel(parts)
    back = [back, repmat(parts{p}{2}, 1, str2double(parts{p}{1}))];
  end
  saved = saved + length(line) - length(code); intact = intact + strcmp(back, line);
end
fprintf('%d %d\n', saved, intact);
