%% filters_without_feedback_forget_NaN
disp(mat2str(filter([1 1] / 2, 1, [2 NaN 4 6 8])))
disp(mat2str(filter([1 0 2], 2, [1 2; NaN 3; 4 Inf; 5 6; 7 8; 1 1])))
disp(mat2str(filter([1 2], 1, [1 NaN 2 3; 1 2 3 4], [], 2)))
[y, state] = filter([1 2 3], 1, [NaN 1 2 3], [5; 6]); disp(mat2str(y)); disp(mat2str(state))
[y, state] = filter([1 2], 1, [1 2 3], NaN); disp(mat2str(y)); disp(state)
disp(mat2str(filter(2, 1, [1 NaN 3]))); disp(mat2str(filter([1 2], [1 0.5], [1 NaN 2 3])))
%% eigenvalues_of_huge_and_tiny_matrices
for scale = {1e200, 1e-200, single(1e15), single(1e-15)}
  [V, D] = eig([1 2; 3 4] * scale{1});
  printf('%s %.4g %.4g %.4f\n', class(D), sort(diag(D)), max(abs(V(:))));
end
printf('%.4g\n', abs(eig([0 1; -4 0] * 1e150)), abs(roots([1e-150 1 0])))
%% single_precision_wins
s = single([1 4 2]);
disp(class(trapz([1 2 4], s))); disp(class(cumtrapz([1 2 4], s))); disp(class(trapz(single(2), [1 2 4])))
disp(class(polyval([1 2], s, [], [1 2]))); disp(class(polyder([1 2], s))); disp(class(polyaffine(s, [1 2])))
disp(class(fftconv([1 2], s))); disp(class(fftfilt([1 2], s))); disp(class(polyarea([0 1 1], s)))
disp(class(interp2(magic(3), single(1.5), 2)))
%% interpolation
disp(mat2str(interp1(1:3, [2 5 3], [1.5 7], [], 0)))
disp(mat2str(interp1(1:2, reshape(1:12, 2, 2, 3), 1.5)))
y = interp1(1:2, [1i 2], [1.5 3]); disp(y(1)); disp(isna([real(y(2)), imag(y(2))]))
printf('%.4f\n', griddata([0 1 1 0 0.4], [0 0 1 1 0.5], 1:5, [0.3 2 1], [0.1 0.5 1], 'v4'))
disp(size(griddata([0 1 1 0], [0 0 1 1], 1:4, [0.2 0.4 0.6], [0.1; 0.5], 'v4')))
disp(mat2str(polyaffine([2; 1; 4], [1 2])))
%% formulas_for_lsode
printf('%.4f\n', lsode('-x * t', 1, [0 1]), lsode({'-x', '-1'}, 1, [0 1]), lsode(['-x'; '-1'], 2, [0 1]))
%% matrices_with_NaN
warning('off', 'all');
disp(isnan(logm([1 Inf; 2 3]))); disp(isnan(sqrtm([1 NaN; 2 3]))); disp(cond([1 NaN; 2 3], 1)); disp(cond([1 Inf; 2 3], Inf))
%% vech_keeps_the_class
disp(class(vech(int8([1 2; 3 4])))); disp(class(vech(true(2)))); disp(size(vech([])))
%% filled_ends_of_moving_windows
for f = {@movmax, @movmin, @movmad, @movmean}
  disp(mat2str(f{1}([1 5 3 4], 3, 'Endpoints', 'fill')))
end
%% splines_pass_over_NaN
disp(interp1(1:5, [2 NaN 3 8 1], [1.5 4.5], 'spline')); disp(interp1(1:5, [NaN 2 3 8 1], [1.5 4.5], 'spline'))
disp(spline(1:5, [2 NaN 3 8 1; 1 2 4 3 7], [1.5 4.5]))
%% transforms_of_short_vectors
for x = {[1 4], [1 4 2], [1; 4; 2; 8], single([1 4 2 8 5]), [1i 4 2], single([1 2i])}
  y = fft(x{1}); z = ifft(y);
  printf('%s %s %d %d %d\n', class(y), class(z), rows(z), isreal(z), norm(z - x{1}) < 1e-5);
  printf('%.3f ', abs(y), imag(y(end))); printf('\n');
end
