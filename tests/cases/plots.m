%% automatic_limits
set(0, 'DefaultFigureVisible', 'off');
disp(axis)
plot([0.3 9.7], [12 87]); disp(axis), disp(get(gca, 'xtick')), disp(get(gca, 'yticklabel')')
plot(1, 1); disp(axis)
plot(0, 0); disp(axis)
plot([5 5], [-3 -3]); disp(axis)
plot([1 13], [1 1500]); disp(axis)
plot([0 2*pi NaN], [1000 1001 Inf]); disp(axis)
semilogy([1 2], [3 4000]); disp(axis), disp(yticks)
plot3(1:3, 1:3, 1:3); disp(axis)
plot([0.3 2.7]); axis tight; disp(axis)
%% manual_limits
set(0, 'DefaultFigureVisible', 'off');
plot(1:3); axis([0 10 -1 5]); disp(xlim), disp(ylim('mode'))
hold on; plot(1:20); disp(axis)
ylim auto; disp(ylim('mode'))
hold off; plot(1:3); disp(axis)
xticks([1 2]); xticklabels({'a', 'b'}); disp(xticks), disp(xticklabels)
%% formats_and_colour_order
set(0, 'DefaultFigureVisible', 'off');
h = plot(1:3, 'r--o', 'Markersize', 10, 'MarkerFaceColor', 'yellow');
disp(get(h, {'color', 'linestyle', 'marker', 'markersize', 'markerfacecolor'}))
hold on; disp(ishold)
disp(get(plot(1:3, 'x'), {'color', 'linestyle'}))
disp(cell2mat(get(plot(magic(8)), 'color')))
h = plot(1:2, 1:2, 1:2, 2:3, 'LineWidth', 2); disp(get(h, 'linewidth'))
%% shapes_of_line_data
set(0, 'DefaultFigureVisible', 'off');
disp(get(plot([4; 5]), 'xdata'))
disp(get(plot(1:2, [3; 4]), 'ydata'))
disp(get(plot(1:3, [1 2 3; 4 5 6]), 'ydata'))
disp(get(plot([1 2; 3 4], 5:6), 'xdata'))
disp(get(plot([1+2i 3+4i]), {'xdata', 'ydata'}))
disp([size(plot([], [])) size(plot(zeros(0, 1), zeros(0, 1))) size(plot(1, [1 2 3]))])
%% held_axes_keep_their_look
set(0, 'DefaultFigureVisible', 'off');
hold on; imagesc(magic(3)); disp(get(gca, 'ydir'))
surf(magic(3)); [az, el] = view
clf; plot(1:3); hold on; semilogy(1:3); disp(get(gca, 'yscale'))
clf; contour(magic(3)); hold on; plot([0 9], [0 9]); disp(axis)
%% legends
set(0, 'DefaultFigureVisible', 'off');
plot(1:3); h = legend('a', 'b'); disp(get(h, 'string'))
plot(magic(3)); disp(get(legend(), 'string'))
h = legend({'x', 'y'}, 'Location', 'southwest'); disp(get(h, 'string')), disp(get(h, 'location'))
plot(1:2); hold on; plot(2:3, 'DisplayName', 'named'); legend show; disp(get(legend, 'string'))
%% figures_and_subplots
set(0, 'DefaultFigureVisible', 'off');
close all
figure(3); a = figure; b = figure; disp([a b gcf])
close(a); disp(isfigure([1 2 3]))
left = subplot(1, 2, 1); subplot(1, 2, 2); disp(subplot(1, 2, 1) == left)
subplot(2, 2, [1 2]); disp(ishandle(left)), disp(get(gca, 'position'))
clf; disp(numel(get(gcf, 'children')))
close all; disp(numel(get(0, 'children')))
%% images
set(0, 'DefaultFigureVisible', 'off');
h = imagesc(magic(4), [-1 1]); disp([axis caxis]), disp(get(gca, 'ydir')), disp(get(h, 'cdata'))
imagesc(ones(2)); disp(caxis)
imagesc([0 10], [0 1], magic(3)); disp(axis)
colormap(gray(4)); disp(size(colormap)), disp(size(jet))
%% bars_and_series
set(0, 'DefaultFigureVisible', 'off');
bar([1 2 3]); disp(axis), disp(xticks)
[x, y] = bar([1 2])
[x, y] = stairs([1 2 4]); disp([x y])
stem(1:3); disp(axis)
h = errorbar(1:2, 1:2, [1 1], [2 2]); disp([get(h, 'ldata')(:) get(h, 'udata')(:)])
h = fill([0 1 1], [0 0 1], 'r'); disp(get(h, 'xdata')), disp(get(h, 'facecolor'))
disp(get(pie([1 2]), 'type'))
%% surfaces_and_contours
set(0, 'DefaultFigureVisible', 'off');
h = surf(magic(4)); disp(axis), disp(caxis), disp(get(h, 'facecolor'))
[az, el] = view
view([1 0 0]); [az, el] = view
contour(magic(3)); disp(axis), disp(caxis)
[c, levels] = contourc(peaks(5)); disp(levels)
c = contourc(1:3, 1:3, [0 0 0; 0 1 0; 0 0 0], [0.5 0.5]); disp(c(:, 1)), disp(unique(c(:, 2:end)', 'rows'))
%% properties
set(0, 'DefaultFigureVisible', 'off');
set(0, 'DefaultLineLineWidth', 3);
h = plot(1:3); disp(get(h, 'LineWidth'))
set(h, 'YData', [10 20 30], 'Tag', 'mine'); disp(ylim)
disp(findobj('Tag', 'mine') == h), disp(get(h, 'parent') == gca)
title('a $1 \theta'); disp(get(get(gca, 'title'), 'string'))
delete(h); disp(ishandle(h))
%% errors
set(0, 'DefaultFigureVisible', 'off');
calls = {@() plot(1:3, 1:4), @() plot(1:3, ones(2)), @() plot(1:3, 'LineWidth'), @() plot('abc'), @() get(99, 'a'), ...
         @() set(gca, 'foo', 1), @() axis([1 0 0 1]), @() axis([1 2 3]), @() xlim([1 1]), @() hold('foo'), ...
         @() subplot(1, 2, 3), @() figure(1.5), @() close(99), @() colormap([1 2]), @() hist(1:3, 0), ...
         @() surf(1:2, 1:3, magic(3)), @() print('-dfoo', 'a')};
for k = 1:numel(calls)
  try, calls{k}(); catch failure, disp(failure.message); end
end
%% hist_counts
[n, x] = hist([1 2 2 3 9])
[n, x] = hist([1 1 1], 4)
[n, x] = hist([1 2 2.5 3 9]', [1 2 3])
[n, x] = hist([1 2; 3 4; 5 9], 3)
[n, x] = hist([1 2 NaN 4], 3, 1)
%% colormaps
for name = {'jet', 'gray', 'hot', 'hsv', 'cool', 'spring', 'summer', 'autumn', 'winter', 'pink', 'copper', ...
            'ocean', 'flag', 'prism', 'lines', 'viridis', 'turbo', 'cubehelix'}
  fprintf('%s\n', name{1}, sprintf(' %.3f', feval(name{1}, 7)));
end
%% colour_conversions
disp(rgb2gray([1 0 0; 0 1 0])), disp(rgb2gray(uint8(cat(3, [200 0], [10 0], [30 255]))))
disp(rgb2hsv([0.2 0.4 0.9; 0.5 0.5 0.5; 1 0 0.5])), disp(hsv2rgb([1 1 1; 0.3 0.5 0.5]))
disp(im2double(int16([-32768 0]))), disp(ind2rgb(uint8([0 1]), [1 0 0; 0 1 0]))
[x, map] = rgb2ind(cat(3, [1 0 1], [0 1 0], [0 0 0]))
%% solids
disp(peaks(3)), disp(sombrero(3))
[x, y, z] = ellipsoid(1, 2, 3, 1, 2, 3, 2); disp([x y z])
[x, y, z] = cylinder([1 2], 3); disp([x z])
%% short_and_repeated_words
set(0, 'DefaultFigureVisible', 'off');
disp(get(plot(1:3, 'rbo*-:'), {'color', 'marker', 'linestyle'}))
disp(get(plot(1:3, 'Color', 'gr', 'Marker', 'sq'), {'color', 'marker'}))
set(gca, 'XDir', 'rev', 'YScale', 'lin'); disp(get(gca, {'xdir', 'yscale'}))
set(0, 'DefaultLineLineWidth', 3); set(0, 'DefaultLineLineWidth', 'remove'); disp(get(plot(1:3), 'linewidth'))
%% labels_that_look_like_properties
set(0, 'DefaultFigureVisible', 'off');
plot(magic(2)); disp(get(legend('box', 'triangle'), 'string'))
plot(magic(2)); [~, ~, plots, labels] = legend('Visible', 'Infrared'); disp(numel(plots)), disp(labels)
plot(1:3); xticks(1:3); xticklabels({'a', 'b'}); disp(xticklabels)
%% shared_limits
set(0, 'DefaultFigureVisible', 'off');
clf; a = subplot(2, 1, 1); plot(1:3); b = subplot(2, 1, 2); plot(1:5); linkaxes([a b], 'x');
xlim(a, [0 2]); disp(xlim(b))
linkaxes([a b], 'off'); xlim(a, [0 1]); disp(xlim(b))
clf; ax = plotyy(1:3, 1:3, 1:3, 2:4); xlim([0 9]); disp(xlim(ax(2)))
clf; plot(1:3); subplot(1, 1, 1); disp(numel(get(gca, 'children')))
%% negative_and_complex_data
set(0, 'DefaultFigureVisible', 'off');
clf; semilogy(-(1:5) .^ 3); disp(axis)
[~, y] = bar([1 -2 3; 4 -5 6], 'stacked'); disp(y(:, :))
spy(1i * eye(2)); disp(get(get(gca, 'children'), 'xdata'))
disp(get(polar([1+i 2 3i]), 'xdata'))
%% further_plots
set(0, 'DefaultFigureVisible', 'off');
clf; [~, h] = contour(magic(4), 'LevelStep', 4); disp(get(h, 'levellist'))
disp(numel(errorbar(1:2, 1:2, [1 1], '~r', 1:2, 2:3, [1 1], '>b')))
[x, y] = gplot([0 1 1; 1 0 0; 0 0 0], [0 0; 1 1; 2 5]); disp([x y]')
[x, y, z] = meshgrid(-1:1); h = slice(x, y, z, x + 2 * y + 4 * z, 0.5, [], []); disp(sort(get(h(1), 'cdata')(:))')
clf; [x, y] = meshgrid(1:3); disp(get(streamline(x, y, ones(3), ones(3) / 2, 1, 1, [0.5 10]), 'xdata'))
h = mesh(magic(3)); hidden; disp(get(h, 'facecolor'))
colormap(jet(4)); colormap default; disp(size(colormap))
try, plot(1:3, []); catch failure, disp(failure.message); end
try, stem(0:3, 1:5); catch failure, disp(failure.message); end
