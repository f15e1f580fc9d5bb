% A class list with marks, graded, sorted and reported.
count = 15000;
students = struct('name', {}, 'marks', {}, 'grade', {});
for k = 1:count
  students(k).name = ['student' num2str(k)];
  students(k).marks = 40 + mod(k * [7 11 13 17], 61);
  average = mean(students(k).marks);
  if average >= 80, students(k).grade = 'A'; elseif average >= 65, students(k).grade = 'B'; else, students(k).grade = 'C'; end
end
[~, order] = sort(arrayfun(@(s) sum(s.marks), students), 'descend');
report = {};
for k = order
  if students(k).grade == 'A'
    report{end + 1} = sprintf('%s %s', upper(students(k).name), mat2str(students(k).marks));
  end
end
fprintf('%d %s\n', numel(report), report{1});
