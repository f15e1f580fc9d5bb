%% seeded_rand
rand('state', 7); printf('%.17g\n', rand(), rand(2, 2)); x = rand(1, 5000); printf('%.17g\n', x(end), rand())
rand('twister', [1 2 3]); printf('%.17g\n', rand())
rng(42); printf('%.17g\n', rand())

%% saved_state
rand('state', 1); rand(3); s = rand('state'); a = rand(1, 4); rand('state', s); disp(isequal(a, rand(1, 4)))
s = randn('state'); a = randn(1, 4); randn('state', s); disp(isequal(a, randn(1, 4)))
s = rng(); a = [rand() randn()]; rng(s); disp(isequal(a, [rand() randn()]))

%% seeded_randperm
rand('state', 3); disp(randperm(10)), disp(randperm(1e6, 4)), p = randperm(5000); disp(p([1 2500 5000])), disp(p * (1:5000)')
disp(size(randperm(0))), disp(size(randperm(1000, 0)))

%% seeded_randi
rand('state', 3); disp(randi(6)), disp(randi(6, 2, 3)), disp(randi([-5 5], 1, 6)), disp(randi(8, 1, 3)), disp(class(randi(9, 1, 'int8')))
printf('%.17g\n', rand())
try, randi([3 1]); catch err, disp(err.message), end

%% seeded_picks
rand('state', 1); disp(discrete_rnd([5 2 3], [1 1 2], 1, 8)), disp(empirical_rnd([5 2 3 3], 1, 8))

%% moments_of_the_distributions
n = 1e5; randn('state', 1); rande('state', 1); randg('state', 1); randp('state', 1);
near = @(x, m, v) disp(abs(mean(x) - m) < 0.05 && abs(var(x) - v) < 0.15);
near(randn(n, 1), 0, 1), near(rande(n, 1), 1, 1), near(randg(3, n, 1), 3, 3), near(randp(4, n, 1), 4, 4)
disp(size(rand(2, 0, 3))), disp(class(randn(1, 'single'))), disp(randg([-1 0])), disp(randp([-1 0]))
