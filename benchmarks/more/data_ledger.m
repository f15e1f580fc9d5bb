% Transfers between accounts that are kept in a struct array, with a log of the refused ones.
transfers = 120000;
for k = 1:200
  accounts(k).name = sprintf('acct%03d', k); accounts(k).balance = 1000; accounts(k).history = [];
end
refused = {};
for t = 1:transfers
  a = mod(t * 7, 200) + 1; b = mod(t * t, 199) + 1; amount = mod(t * 13, 300);
  if accounts(a).balance >= amount
    accounts(a).balance = accounts(a).balance - amount;
    accounts(b).balance = accounts(b).balance + amount;
    accounts(b).history(end + 1) = amount;
  else
    refused{end + 1} = sprintf('%s:%d', accounts(a).name, amount);
  end
end
[~, richest] = max([accounts.balance]);
fprintf('%s %d %s\n', accounts(richest).name, numel(refused), refused{end});
