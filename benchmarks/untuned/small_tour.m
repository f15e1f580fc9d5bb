% A travelling salesman's tour, improved by reversing segments.
tours = 100;
n = 60; total = 0;
for t = 1:tours
  city = [sin((1:n)' * (t + 0.37)), cos((1:n)' .^ 2 + t)]; tour = 1:n; improved = true;
  while improved
    improved = false;
    for i = 2:n - 1
      for j = i + 1:n - 1
        before = norm(city(tour(i - 1), :) - city(tour(i), :)) + norm(city(tour(j), :) - city(tour(j + 1), :));
        after = norm(city(tour(i - 1), :) - city(tour(j), :)) + norm(city(tour(i), :) - city(tour(j + 1), :));
        if after < before - 1e-9
          tour(i:j) = tour(j:-1:i); improved = true;
        end
      end
    end
  end
  total = total + sum(sqrt(sum(diff(city(tour, :)) .^ 2, 2)));
end
fprintf('%.4f\n', total);
