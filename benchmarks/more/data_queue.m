% A queue of jobs served by three machines, each job a struct.
ticks = 60000;
queue = {}; busyUntil = zeros(1, 3); stats = struct('done', 0, 'waited', 0, 'urgent', 0);
kinds = {'small', 'large', 'urgent'};
for t = 1:ticks
  if mod(t * t, 7) < 3
    job.kind = kinds{mod(t, 3) + 1}; job.arrived = t; job.cost = mod(t, 5) + 2;
    queue{end + 1} = job;
  end
  for m = 1:3
    if busyUntil(m) <= t && ~isempty(queue)
      job = queue{1}; queue(1) = [];
      busyUntil(m) = t + job.cost;
      stats.done = stats.done + 1; stats.waited = stats.waited + t - job.arrived;
      if strcmp(job.kind, 'urgent'), stats.urgent = stats.urgent + 1; end
    end
  end
end
fprintf('%d %d %d\n', stats.done, stats.waited, stats.urgent);
