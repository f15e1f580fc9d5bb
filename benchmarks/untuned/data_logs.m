% Lines of a server's log, written, parsed and summed up by page.
count = 20000;
pages = {'/home', '/search', '/cart', '/help', '/about'}; entries = cell(count, 1);
for k = 1:count
  entries{k} = sprintf('%02d:%02d GET %s %d %dms', mod(k, 24), mod(k, 60), pages{mod(k * k, 5) + 1}, 200 + 204 * (mod(k, 9) == 0), mod(k * 37, 900));
end
totals = containers.Map(); failures = 0;
for k = 1:count
  fields = strsplit(entries{k}, ' ');
  page = fields{3}; time = str2double(strrep(fields{5}, 'ms', ''));
  if ~strcmp(fields{4}, '200')
    failures = failures + 1;
  elseif isKey(totals, page)
    totals(page) = totals(page) + time;
  else
    totals(page) = time;
  end
end
fprintf('%d %d %d\n', failures, totals.Count, sum(cell2mat(values(totals))));
