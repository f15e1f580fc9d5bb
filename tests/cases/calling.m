%% a_list_keeps_its_length_however_deep_it_is_nested
c = {1, 2}; s = struct('v', {3, 4});
disp(abs(abs(abs(abs(abs(abs(abs(abs(abs(abs(sum(sum(sum(sum(plus(c{:}))))))))))))))));
disp(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(plus(s.v)))))))))))));
disp(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(plus(s.v))))))))))));
t.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a = {5, 6};
disp([t.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a{:}]);

%% joined_text_is_double_quoted_only_if_all_of_it_is
x = "q"; fprintf(['a' x '\n']); fprintf([sprintf("%d", 1) '\n']); fprintf([x "\\n" 10]); fprintf([x "\\n"]);
fprintf(horzcat(x, '\n')); fprintf([x "\\n" []]);

%% inputname_through_feval
1; function g(a, b), disp(inputname(2)); end
x = 1; y = 2; g(x, y); feval(@g, x, y); feval('g', y, x);

%% left_division_names_itself
try, {1} .\ 2, catch e, disp(e.message); end
