% Many damped pendulums, stepped one at a time until each comes to rest.
pendulums = 3000;
dt = 0.001; steps = 0; swings = 0;
for p = 1:pendulums
  angle = 0.1 + 2.5 * p / pendulums; rate = 0;
  while abs(angle) + abs(rate) > 0.05
    before = rate;
    rate = rate - dt * (9.81 * sin(angle) + 0.9 * rate);
    angle = angle + dt * rate;
    if before * rate < 0, swings = swings + 1; end
    steps = steps + 1;
  end
end
fprintf('%d %d\n', steps, swings);
