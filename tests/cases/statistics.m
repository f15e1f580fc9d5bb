%% mean
A = [1 2; 3 NaN; 8 4];
disp(mean(A)), disp(mean(A, 2, 'omitnan')'), disp(mean(magic(3), 'all')), disp(mean(zeros(0, 2))), disp(mean([]))
disp(mean(int8([127 126]), 'native')), disp(mean(reshape(1:8, 2, 2, 2), [1 3])), disp(meansq(1:4))

%% variance
X = [1 2; 3 7; 8 4];
disp(var(X)), disp(var(X, 1)), disp(std(X, 0, 2)'), disp(var(X, [1 2 3])), disp(var(X, X)), disp([var(5), var([])])
[s, m] = std([1 NaN 4 9], 'omitnan')
disp([skewness(X), kurtosis([1 2 6 9], 0), moment([1 2 6], 3)])

%% median_and_mode
disp(median([4 1 9 2])), disp(median([1 5; 2 NaN; 9 6])), disp(median([1 NaN 4], 'omitnan')), disp(median(int8([127 126])))
[m, f, c] = mode([3 1 3 1 2])
disp(mode([1 2; 2 2; 2 5])), disp(mode([1 2 2; 4 4 5], 2))

%% quantiles
x = [1 2 4 8 16];
for method = 1:9, printf('%.4f ', quantile(x, [0 0.1 0.3 0.5 0.9], 2, method)), disp(''), end
disp(prctile([x; 2 * x]', [25 50])), disp(iqr([x NaN])), disp([range(x), mad(x), mad(x, 1)]), disp(statistics([x; x]')(:, 1)')
[s, l] = bounds([3 NaN 1])

%% ranks_and_runs
for kind = 0:4, disp(ranks([10 30 20 20], 2, kind)), end
[n, v] = runlength([2 2 0 4 4 4])
disp(run_count(magic(3), 3))

%% histc
[n, bin] = histc([1 2 2.5 3 4 NaN], 1:3)
disp(histc([1 2; 2 2; 3 1], 1:3)), disp(histc([1 2; 2 2], 1:3, 2))

%% scaling
x = [1 2 6];
[z, mu, sigma] = zscore([x; 1 1 1]')
disp(center(x)), disp(normalize(x)), disp(normalize(x, 'range', [2 4])), disp(normalize(x, 'norm', 1))
disp(normalize(x, 'zscore', 'robust')), disp(normalize(x, 'center', 1, 'scale', 'iqr')), disp(normalize([x; 2 * x], 2, 'medianiqr'))

%% covariance
X = [1 2; NaN 3; 4 9; 5 1];
disp(cov([1 2 3], [1 5 7])), disp(cov([1 2 3], 1)), disp(cov(X, 'omitrows')), disp(cov(X, 'partialrows')), disp(cov([1+i 2; 3 4i]))

%% correlation
x = [1 2 3 5 6]'; y = [1 5 7 2 9]';
disp(corr([x y], y .^ 2)), disp([spearman(x, y), kendall(x, y)])
[r, p, lower, upper] = corrcoef(x, y)
disp(corrcoef([x y; NaN 1], 'rows', 'complete'))

%% moving_windows
x = [1 2 6 9 20];
disp(movmean(x, 3)), disp(movsum(x, 4)), disp(movmax(x, [2 0])), disp(movmedian(x, 9)), disp(movstd(x, 3)), disp(movvar(x, 3, 1))
for e = {'fill', 'periodic', 'same', 'discard', 0}, disp(movsum(x, 3, 'Endpoints', e{1})), end
disp(movprod([1 NaN 3 4], 2, 'omitnan')), disp(movmin(magic(3), 2, 2)), disp(movmad(x, 3, 'method', 'mean'))
disp(movsum(x, 3, 'SamplePoints', [1 2 2.5 4 7])), disp(movfun(@(w) [min(w), max(w)], x', 3)), disp(movslice(5, 3))

%% discrete_distributions
disp(discrete_pdf([1 3 5], 1:3, [1 1 2])), disp(discrete_cdf([0 2.5], [3 2 1], [1 1 2])), disp(discrete_inv([0 0.3 1 2], 1:3, [1 1 2]))
d = [1 1 2 3]; disp([empirical_pdf(1, d), empirical_cdf(2, d), empirical_inv(0.6, d)])
%% corrcoef_names_the_bad_option
for options = {{1:2}, {'foo', 1}, {'rows', 'x'}, {'alpha', 2}}
  try, corrcoef(magic(3), options{1}{:}); catch err, disp(err.message); end
end
