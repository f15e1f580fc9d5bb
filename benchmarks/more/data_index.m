% An inverted index of short documents, and queries on it.
documents = 2500;
terms = arrayfun(@(k) sprintf('term%d', k), 1:300, 'UniformOutput', false);
index = containers.Map();
for d = 1:documents
  text = strjoin(terms(mod(d * (1:8) .^ 2, 300) + 1), ' ');
  for word = unique(strsplit(text, ' '))
    if isKey(index, word{1})
      index(word{1}) = [index(word{1}), d];
    else
      index(word{1}) = d;
    end
  end
end
names = keys(index); hits = 0;
for k = 2:numel(names)
  hits = hits + numel(intersect(index(names{k - 1}), index(names{k})));
end
fprintf('%d %d\n', numel(names), hits);
