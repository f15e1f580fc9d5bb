%% sound-files
x = [0 .5 -.5 1 -1 .123456 2e-5 -2e-5 1.5 -.7]';
for bits = [8 16 32]
  audiowrite('a.wav', [x, -x / 2], 8000, 'BitsPerSample', bits);
  [y, rate] = audioread('a.wav');
  printf('%s %d %d:', class(audioread('a.wav', 'native')), columns(y), rate);
  printf(' %.8g', y); printf('\n');
end
audiowrite('a.wav', x', 4000);
rmfield(audioinfo('a.wav'), 'Filename')
audioread('a.wav', [2 3])
audioread('a.wav', [9 Inf])
try, audioread('a.wav', [0 30]), catch e, disp(e.message), end
try, audioread('none.wav'), catch e, disp(e.message), end
delete a.wav

%% rose-sectors
[t, r] = rose([0.1 0.2 3 4 -1], 4); disp([t r]')
[t, r] = rose(1:50); disp(r(2:4:end)')

%% message-boxes
msgbox({'two', 'lines'}, 'Title');
h = warndlg('careful')
errordlg('failed', 'Oops'); helpdlg('a hint');

%% fft-of-a-pulse
X = fft([1 1 1 1 0 0 0 0]')

%% gradient-across-a-vector
[along, across] = gradient([3 1 2])

%% surface-normals
[x, y] = meshgrid([0 1 3], [1 2 4]);
[a, b, c] = surfnorm(x, y, x.^2 + x .* y)

%% old-generator-names-change-nothing
rand('twister', 5); rand('normal'); rand('uniform'); x = rand(1, 3)

%% random-sparse-patterns
counts = [nnz(sprand(10, 10, 0.234)), nnz(sprandn(5, 4, 0.5)), nnz(sprand(3, 3, 0))]
full(sprand([1 0 3; 0 2 0])) > 0
try, sprand(2, 2, 3), catch e, disp(e.message), end
