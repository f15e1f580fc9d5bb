%% assert_accepts
assert(true); assert([1 1]); assert(1, 1); assert(NaN, NaN); assert(1, 1.05, 0.1); assert(100, 101, -0.02)
assert({1, 'a'}, {1, 'a'}); assert(struct('a', 1, 'b', 2), struct('b', 2, 'a', 1)); assert(@sin, @sin); disp('accepted')

%% assert_refuses
x = [1 2 3]; y = [1 3 4];
for code = {'assert(x > 1)', 'assert(x, y, 0.1)', 'assert(x, y'')', 'assert(1, single(1))', 'assert(''abc'', ''abd'')', ...
            'assert(1.1, 1, -0.01)', 'assert(NaN, 1, 1)', 'assert(i, 1)', 'assert(false, ''%d left'', 3)', 'assert(1, 2)'}
  try, eval(code{1}); disp('accepted'); catch err, disp(err.message), end
end

%% fail
fail('error(''abc'')', 'b'); fail('warning(''abc'')', 'warning', 'b');
try, fail('1;'); catch err, disp(err.message), end
try, fail('error(''abc'')', 'x'); catch err, disp(err.message), end

%% test_blocks
f = fopen('sample.m', 'w');
fprintf(f, '%%!%s\n', 'shared a', ' a = 3;', 'function r = next(x)', ' r = x + 1;', 'endfunction', 'assert (next (a), 4)', ...
        'test', ' a = 5; b = 1;', 'assert (a == 5 && ! exist (''b''))', 'error <bc> error (''abc'')', ...
        'error id=a:b error (''a:b'', ''c'')', 'warning <w> warning (''w'');', '# remark');
fclose(f); rehash();
test sample
disp(exist('next'))

%% failing_test_blocks
f = fopen('sample.m', 'w');
fprintf(f, '%%!%s\n', 'assert (1, 1)', 'xtest error (''known'')', 'test', ' error (''boo'');', 'error <x> error (''y'')', 'error 1;');
fclose(f); rehash();
test sample
[passed, total, known] = test('sample', 'quiet', stdout)

%% inputParser
p = inputParser(); p.FunctionName = 'f';
p.addRequired('a', @ischar); p.addOptional('b', 1, @(x) x > 0); addParameter(p, 'Colour', 2); p.addSwitch('v');
p.parse('x', 3, 'col', 5); disp(p.Results), disp(strjoin(p.UsingDefaults))
p.parse('x', 'v'); disp(p.Results), disp(strjoin(p.UsingDefaults))
p.parse('x', struct('Colour', 7)); disp(p.Results.Colour)
for c = {{1}, {'x', -1}, {'x', 1, 'zz', 1}, {'x', 1, 'Colour'}, {'x', 1, 2, 3}}
  try, p.parse(c{1}{:}); catch err, disp(err.message), end
end
p.KeepUnmatched = true; p.parse('x', 1, 'zz', 4); disp(p.Unmatched), disp(p)

%% validateattributes
validateattributes([1 2], {'numeric'}, {'row', 'increasing', 'size', [1 NaN], '<=', 2});
for c = {{{'char'}, {}}, {{}, {'scalar'}, 'f', 'v', 2}, {{}, {'even'}, 3}, {{}, {'size', [NaN 3]}}, {{}, {'>', 1}}, {{}, {'numel', 3}}}
  try, validateattributes([1 2], c{1}{:}); catch err, disp(err.message), disp(err.identifier), end
end

%% mustBe_validators
x = [1 0 -1.5 Inf];
for code = {'mustBePositive(x)', 'mustBeFinite(x)', 'mustBeNonzero(x)', 'mustBeInteger(x)', 'mustBeLessThan(x, 1)', ...
            'mustBeMember(x, [0 1])', 'mustBeNumeric(''a'')', 'mustBeNonempty([])', 'mustBeReal(x)', 'mustBeNonNan(x)'}
  try, eval(code{1}); disp('accepted'); catch err, disp(err.message), end
end

%% validateattributes_messages
for c = {{'a', {'numeric', 'logical'}, {}}, {'a', {'float', 'double'}, {}, 'f'}, {NaN, {}, {'increasing'}}, ...
         {5, {}, {'>', Inf}}, {-5, {}, {'POSITIVE'}}, {1, {}, {}, 'f', 'x', 0}, {[1 2], {}, {'<', [3 3]}}}
  try, validateattributes(c{1}{:}); disp('accepted'); catch err, disp(err.message), end
end
for code = {'mustBePositive([-1; -2])', 'mustBeNonpositive([1 2; 3 4])', 'mustBeGreaterThan([3 4], [1 2])', 'mustBeLessThan(1, -Inf)'}
  try, eval(code{1}); disp('accepted'); catch err, disp(err.message), end
end

%% inputParser_checks
p = inputParser(); p.addParameter('kind', 'a', @(x) strcmp(x, {'a', 'b'}), 'PartialMatchPriority', 1);
p.parse('kind', 'b'); disp(p.Results.kind)
try, p.parse('kind', 'c'); catch, disp('refused'), end
p = inputParser(); p.addRequired('a'); p.addOptional('n', 1, @isnumeric);
try, p.parse(); catch err, disp(err.message), end
try, p.parse(1, {}); catch err, disp(err.message), end
try, p.addParameter('m', 1, 5); catch err, disp(err.message), end
f = fopen('helped.m', 'w'); fprintf(f, '%% usage: helped (a)\nfunction helped(a)\nend\n'); fclose(f); rehash();
p.FunctionName = 'helped';
try, p.parse(); catch err, disp(err.message), end

%% parseparams_blames_its_caller
1;
function width = pick(varargin), [~, width] = parseparams(varargin, 'width', 1); end
try, pick('depth', 2); catch err, disp(err.message), end
try, pick('width'); catch err, disp(err.message), end

%% test_with_nothing_to_run
f = fopen('sample.m', 'w'); fprintf(f, '%%!assert (false)\n'); fclose(f);
f = fopen('bare.m', 'w'); fprintf(f, 'x = 1;\n'); fclose(f); rehash();
test('sample', 'quiet')
ok = test('missing')
evalc('ok = test(''bare'');'); disp(ok)
