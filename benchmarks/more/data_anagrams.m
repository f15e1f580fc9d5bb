% Groups of anagrams, by sorted letters.
count = 60000;
words = cell(count, 1); keys = cell(count, 1);
for k = 1:count
  words{k} = char(97 + mod(floor(k * [1 3 7 11 13] / 17), 12));
  keys{k} = sort(words{k});
end
[names, ~, group] = unique(keys);
sizes = accumarray(group(:), 1);
[largest, at] = max(sizes);
palindromes = 0;
for k = 1:count
  w = words{k};
  if strcmp(w, fliplr(w)) || ~isempty(strfind(w, 'abc')), palindromes = palindromes + 1; end
end
fprintf('%d %s %d %d\n', numel(names), names{at}, largest, palindromes);
