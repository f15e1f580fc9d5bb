%% conversions-whole
for template = {'%d', '%5d', '%-5d', '%+d', '%05d', '%.3d', '%i', '%u'}
  for x = {0, 65, -3, 1.5, 1e10, NaN, -Inf, true, int8(-5), 'abc', [72 105], []}
    printf('[%s]', sprintf(template{1}, x{1}));
  end
  printf('\n');
end
%% conversions-bases
for template = {'%x', '%X', '%#x', '%o', '%#o'}
  for x = {0, 65, -3, 1.5, 1e10, NaN, -Inf, true, int8(-5), 'abc', [72 105], []}
    printf('[%s]', sprintf(template{1}, x{1}));
  end
  printf('\n');
end
%% conversions-decimal
for template = {'%f', '%.2f', '%10.3f', '%-10.1e', '%E', '%g', '%G', '%#g', '%+.0f'}
  for x = {0, 65, -3, 1.5, 1e10, NaN, -Inf, true, int8(-5), 'abc', [72 105], []}
    printf('[%s]', sprintf(template{1}, x{1}));
  end
  printf('\n');
end
%% conversions-text
for template = {'%s', '%5s', '%-5s', '%.2s'}
  for x = {0, 65, -3, 1.5, 1e10, NaN, -Inf, true, int8(-5), 'abc', [72 105], []}
    printf('[%s]', sprintf(template{1}, x{1}));
  end
  printf('\n');
end
%% stars-and-leftovers
printf('[%*d] [%.*f] [%-*s]\n', 5, 42, 2, pi, 4, 'a');
printf('%d and %d\n', 1, 2, 3); printf('\n');
printf('%s|%d\n', 'ab', 'cd');
%% long-inputs
x = [(1:150) / 4, NaN, Inf];
text = sprintf('%d,%g\n', x); disp(text(end-40:end))
[y, count, message, next] = sscanf(text, '%f,%f');
printf('%d %d %d [%s]\n', isequaln(x', y), count, next, message);
y = sscanf([repmat('7 ', 1, 150) '8.5'], '%d'); disp(y(end-1:end)')
disp(numel(strfind(repmat('aab', 1, 1000), 'aba')))
%% sscanf
[a, b, c, d] = sscanf('1 2 a','%d'); show(a, b, c, d)
[a, b, c, d] = sscanf('1 2','%d'); show(a, b, c, d)
[a, b, c, d] = sscanf('','%d'); show(a, b, c, d)
[a, b, c, d] = sscanf('ab 1','%s %d'); show(a, b, c, d)
[a, b, c, d] = sscanf('ab cd','%s'); show(a, b, c, d)
[a, b, c, d] = sscanf('1 2 3','%d',[2 Inf]); show(a, b, c, d)
[a, b, c, d] = sscanf('1 2 3','%d',[2 3]); show(a, b, c, d)
[a, b, c, d] = sscanf('1 2 3','%d',2); show(a, b, c, d)
[a, b, c, d] = sscanf('1','%d',[2 3]); show(a, b, c, d)
[a, b, c, d] = sscanf('x','%d',[2 3]); show(a, b, c, d)
[a, b, c, d] = sscanf('ab cd','%s',1); show(a, b, c, d)
[a, b, c, d] = sscanf('ab cd','%s',3); show(a, b, c, d)
[a, b, c, d] = sscanf('ab cd','%c',[2 Inf]); show(a, b, c, d)
[a, b, c, d] = sscanf('ab 1','%s %d','C'); show(a, b, c, d)
[a, b, c, d] = sscanf('99999999999 -1 010 0x1f','%d %u %i %i'); show(a, b, c, d)
[a, b, c, d] = sscanf('Inf NA nan - 1 1e','%f'); show(a, b, c, d)
show(sscanf('ab cd ef','%s',2))
show(sscanf('abcd','%2c',1))
show(sscanf('a1 b2','%c%d ',3))
show(sscanf('ab 1 cd 2','%s %d',3))
show(sscanf('ab 1 cd 2','%s %d',[3 Inf]))
show(sscanf('abc def','%s',[2 Inf]))
show(sscanf('abc def','%s',[1 Inf]))
show(sscanf('abc def','%s',[2 1]))
show(sscanf('1 2 3','%d',[1 Inf]))
show(sscanf('1 2 3','%d',0))
show(sscanf('1 2 3','%d',[0 2]))
show(sscanf('1 2 3','%d',[4 Inf]))
show(sscanf('','%s'))
show(sscanf('1','%*d'))
show(sscanf('1 a','%*d %s'))
show(sscanf('a','a'))
show(sscanf('1',''))
[a, b, c, d] = sscanf('1 ','%d'); show(a, b, c, d)
[a, b, c, d] = sscanf('1','%d %d'); show(a, b, c, d)
[a, b, c, d] = sscanf('1,2,','%d,'); show(a, b, c, d)
[a, b, c, d] = sscanf('1,2','%d,'); show(a, b, c, d)
[a, b, c, d] = sscanf('1;2','%d,'); show(a, b, c, d)
[a, b, c, d] = sscanf('1 ,2','%d,'); show(a, b, c, d)
[a, b, c, d] = sscanf('1.5','%d'); show(a, b, c, d)
[a, b, c, d] = sscanf('1e','%f'); show(a, b, c, d)
[a, b, c, d] = sscanf('1ex','%f%s'); show(a, b, c, d)
[a, b, c, d] = sscanf('- 1','%d'); show(a, b, c, d)
[a, b, c, d] = sscanf('+1 -2 --3','%f'); show(a, b, c, d)
[a, b, c, d] = sscanf('infinity 1','%f'); show(a, b, c, d)
[a, b, c, d] = sscanf('1d2','%f'); show(a, b, c, d)
[a, b, c, d] = sscanf('0x1A','%f'); show(a, b, c, d)
[a, b, c, d] = sscanf('1e999','%f'); show(a, b, c, d)
show(sscanf('12345','%2d'))
show(sscanf('99999999999 99999 -99999999999 -1','%ld %hd %d %lu'))
show(sscanf('ff 17 0xA 08','%x %o %x %i'))
show(sscanf(' a','%c'))
show(sscanf(' a','%[a]'))
show(sscanf('ab]c','%[]ab]'))
show(sscanf('ab,c','%[^,],%s'))
show(sscanf('ab','%3c'))
show(sscanf('5% 6%','%d%%'))
show(sscanf("1\n2",'%d\n'))
show(sscanf(['12';'34'],'%d'))
[a, b, c] = sscanf('1 2 3','%d','C'); show(a, b, c)
show(sscanf('1.5','%lf'))
%% sscanf-errors
try, sscanf('1 2 3','%d',[Inf 1]); catch err, disp(err.message), end
try, sscanf('1 2 3','%d',-1); catch err, disp(err.message), end
try, sscanf('1 2 3','%d',[1 2 3]); catch err, disp(err.message), end
try, sscanf('1','%y'); catch err, disp(err.message), end
try, sscanf(1,'%d'); catch err, disp(err.message), end
try, sscanf('1',1); catch err, disp(err.message), end
try, sscanf('1.5','%5.2f'); catch err, disp(err.message), end
%% streams
puts(1)
fputs(1,'a')
x=fprintf('ab')
fprintf('%d\n',[])
%% streams-errors
try, fprintf(3,'a'); catch err, disp(err.message), end
try, printf(1); catch err, disp(err.message), end
try, fprintf(1,1); catch err, disp(err.message), end
%% runs-of-character-codes
disp(sprintf('%s|', [72 101 1.5 65 66]))
disp(sprintf('%s|%d|', [65 66 -1 67 68]))
disp(sprintf('%s|', [65 66 NaN 67 68]))
disp(sprintf('%d,', 'abcdef', 7))
disp(sprintf('%c', 1e20))
%% no-hexadecimal-floats
try, sprintf('%a', pi); catch err, disp(err.message), end
%% mixed-quotes-in-a-template
name = "q"; fprintf(['a' name '\n']); fprintf(["b\\n" name]); disp('')
