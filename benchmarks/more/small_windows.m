% Statistics of a sliding window, and the points that stand out from it.
samples = 30000;
width = 25; x = sin((1:samples) / 40) + 0.3 * sin((1:samples) .^ 2); outliers = []; trend = zeros(1, samples);
t = (1:width) - (width + 1) / 2;
for k = width + 1:samples
  w = x(k - width:k - 1);
  centre = mean(w); spread = std(w);
  trend(k) = sum(t .* (w - centre)) / sum(t .^ 2);
  if abs(x(k) - centre) > 2 * spread && max(abs(diff(w))) > 0.3
    outliers(end + 1) = k;
  end
end
fprintf('%d %.5f\n', numel(outliers), max(trend));
