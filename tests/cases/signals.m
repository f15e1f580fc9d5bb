%% fourier-transforms
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(fft([1 2; 3 5])); show(fft([1 2; 3 5], [], 2)); show(fft([1 2 3], 2)); show(fft([1; 2], 4));
show(fft(single([1 2]))); show(fft([])); show(fft(3, 4)); show(fft([1 2], 0)); show(fft([1 2 3], 1))
show(ifft([1 2i 3])); show(ifft([1 2; 3 5], 3)); show(real(ifft2(fft2(magic(3)))));
show(real(ifftn(fftn(reshape(1:12, 2, 3, 2)))))
show(fft2([1 2; 3 5])); show(fft2([1 2; 3 5], 1, 4)); show(fft2(ones(2, 2, 2))); show(fftn(reshape(1:8, 2, 2, 2)));
show(fftn([1 2; 3 4], [2 1])); show(fft2([]))
show(fftshift(1:5)); show(ifftshift(1:5)); show(fftshift(magic(3))); show(fftshift(magic(3), 2));
disp(fftshift('abcd'))
try, fft([1 2], 2, 3); catch err, disp(err.message); end
try, fft([1 2], -1); catch err, disp(err.message); end
%% filters
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(filter([1 1], [2 -1], [1 0 0 0])); show(filter(1, [1 -0.5], [1 2; 3 4]));
show(filter([1 1], 1, [1 2; 3 4], [], 2)); show(filter(2, 4, [1 2])); show(filter([1 1i], 1, single([1 2])));
show(filter([1 1], 1, []))
[y, z] = filter([1 2 3], [1 0.5], [1 2 3], [1 1]); show(y); show(z); [y, z] = filter([1 1], 1, [1 2; 3 4], [5 6]);
show(y); show(z); [y, z] = filter([1 1 1], 1, reshape(1:12, 2, 3, 2), [], 2); show(y); show(z);
[y, z] = filter(1, 1, [1 2]); show(z)
try, filter([1 1], 1, [1 2 3], [1 2]); catch err, disp(err.message); end
try, filter(1, 0, 1); catch err, disp(err.message); end
show(fftfilt([1 1], [1 2; 3 4])); show(fftconv([1 2 3], [1; 0.5])); show(filter2([1 2; 3 4], magic(3)));
show(filter2([1 2; 3 4], magic(3), 'valid'))
%% convolutions
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(conv([1 2 3], [1; 1])); show(conv([1; 2], [1 1 1])); show(conv([1; 2], [1 1])); show(conv([1 2], [1; 1]));
show(conv(2, [1; 1])); show(conv(1:4, [1 1], 'same')); show(conv([1; 2], 1:5, 'same'));
show(conv(1:4, [1 1], 'valid')); show(conv([1 1], 1:4, 'valid')); show(conv(single(1), 1i))
try, show(conv([], [1 2])); catch err, disp(err.message); end
A = magic(4)(1:3, :); B = [1 2 0; 3 4 1]; for m = {'full', 'same', 'valid'}, show(conv2(A, B, m{1}));
show(conv2(B, A, m{1})); show(conv2([1 2], [1 0 3], A, m{1})); end
show(conv2([1 2 3], [1; 2])); show(conv2([], [1 2])); show(conv2(2, 3)); show(conv2([1; 2; 3], [1 2], 'same'));
show(conv2(ones(2), [], 'valid'))
show(convn(reshape(1:12, 2, 3, 2), ones(1, 2, 2))); show(convn(reshape(1:12, 2, 3, 2), [1 2], 'same'));
show(convn(reshape(1:12, 2, 3, 2), ones(2, 2, 2), 'valid'))
try, conv([1 2; 3 4], 1); catch err, disp(err.message); end
try, conv2(1, 1, 'wide'); catch err, disp(err.message); end
%% windows-and-spectra
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(hamming(4)); show(hanning(4)); show(blackman(4)); show(bartlett(4)); show(hamming(4, 'periodic'));
show(hanning(1)); show(sinc([0 0.5 1])); show(sinewave(4, 8, 1)); show(sinetone(1, 8, 0.5, 2))
show(detrend([1 4 9 16])); show(detrend([1 2; 4 3; 9 9], 0)); show(detrend([1; 4; 9; 17], 2))
[h, w] = freqz([1 2 1], [1 0.5], 4); show(h); show(w); [h, w] = freqz([1 1], 1, 4, 'whole', 100); show(abs(h));
show(w); show(freqz([1 1], 1, [0 1])); [h, w] = freqz([1 1]); show(size(h)); show(freqz([1 1], 1, [0 10], 100))
[p, w] = periodogram([1 4 2 8 5], [], 8); show(p); show(w);
[p, f] = periodogram([1 4 2 8 5], hamming(5), 5, 10, 'twosided'); show(p); show(f)
%% long-signals
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
x = sin(1:30000); show(conv(x, [1 2 3])([1 2 10000 10001 10002 end]));
show(conv2(reshape(x, 100, 300), [1 2i; 3 4; 5 6])([1 10200 end]))
for n = [7 4000 200001], x = sin(1:n); show([norm(x - ifft(fft(x))) fft(x)(end)]); end
%% fft_rounds_its_length
disp(size(fft(1:5, 5 / 2))), disp(size(ifft(1:7, 7 / 3)))
