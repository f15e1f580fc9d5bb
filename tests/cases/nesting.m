%% a_list_keeps_its_length_however_deep_it_is_nested
c = {1, 2}; s = struct('v', {3, 4});
disp(abs(abs(abs(abs(abs(abs(abs(abs(abs(abs(sum(sum(sum(sum(plus(c{:}))))))))))))))));
disp(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(plus(s.v)))))))))))));
disp(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(plus(s.v))))))))))));
t.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a = {5, 6};
disp([t.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a{:}]);
