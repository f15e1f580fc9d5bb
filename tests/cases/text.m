%% txt-printf-recycles
fprintf('%d and %d\n', [1 2; 3 4]);
fprintf('%d,', 1:3, [4; 5]); fprintf('\n');
%% txt-printf-empty-args
fprintf('[%d]\n', []); fprintf('[%s]\n', ''); fprintf('[%f]\n'); fprintf('[%s|%d]\n', '', 4); fprintf('[%d|%d]\n', [], 4);
disp(size(sprintf('%d', [])))
%% txt-printf-s-with-number
fprintf('%s|%s|%s|%c%c\n', 65, pi, [72 105], 79, 'K');
fprintf('%d|', 'abc'); fprintf('%f\n', 'a');
%% txt-printf-mixed-strings
fprintf('%s=%d\n', 'alpha', 1, 'beta', 22);
fprintf('%s %s\n', 'one', 'two', 'three'); fprintf('%d %s\n', 'ab', 'cd');
%% txt-printf-e-g
fprintf('%e %E %.2e\n', 12345.678, 0.00012, 1e100);
fprintf('%g %g %g %g %.3g %#g %G\n', 100000, 1e6, 0.0001, 0.00001, 1234.5, 1, 1e-10);
%% txt-printf-star-width
fprintf('[%*d][%.*f][%-*s]\n', 5, 42, 2, pi, 6, 'ab');
fprintf('%ld %lu %f %o %X\n', 1, 2, 3, 8, 255);
%% txt-printf-escapes
fprintf('50%% done\tnext\\path\n'); fprintf('%s\n', 'raw\n'); printf("%s\n", "cooked\t|");
s = sprintf('a\nb'); disp(numel(s))
%% txt-stdout-writers
fprintf(1, 'one\n'); fprintf(stdout, 'two\n'); puts("three\n"); fputs(stdout, "four\n");
fdisp(stdout, [1 2]); fflush(stdout);
%% txt-num2str-arrays
disp(['[' num2str([1 2 3]) ']']); disp(['[' num2str([1.5 -22.25]) ']']); disp(['[' num2str([1 -10 100]) ']'])
s = num2str([1 20; 300 4]), size(s)
t = num2str([0.5; 10.25])
%% txt-num2str-options
disp(num2str(pi, 8)); disp(num2str(pi, '%10.2f')); disp(num2str([1 2], '%d,')); disp(num2str(1234.5, 2))
disp(num2str(true)); disp(num2str(3 - 4.5i)); disp(num2str('same')); disp(size(num2str([]))); disp(int2str(2.5))
%% txt-str2double
disp(str2double('3.5e2')); disp(str2double(' -7 ')); disp(str2double('abc')); disp(str2double('1,234'))
disp(str2double({'1', 'x', ''})); disp(str2double('1+2i')); disp(str2double('Inf')); disp(str2double(5))
%% txt-char-arithmetic
a = 'a' + 1, b = char('a' + (0:3)), c = '123' - '0', d = 'abc' == 'abd'
e = ['n = ' 65], f = 'ab' + 'cd'
%% txt-char-padding
M = char('one', 'three', ''); disp(size(M)); disp([M repmat('|', 3, 1)])
c = cellstr(M); disp(cellfun(@numel, c)'); disp(size(strvcat('a', '', 'bc')))
disp(size(['abc'; 'de']))
%% txt-compare
disp([strcmp('a', 'a') strcmp('a', 'ab') strcmp(1, 1) strcmpi('Ab', 'aB') strncmp('abc', 'abd', 2)])
disp(strcmp({'x', 'y'; 'y', 'z'}, 'y')); [tf, at] = ismember('y', {'x', 'y'})
%% txt-strsplit
a = strsplit('a,b,,c', ',')
b = strsplit('a,b,,c', ',', 'CollapseDelimiters', false); disp(numel(b))
c = strsplit(' x  y'); disp(numel(c)); d = strsplit('a-b_c', {'-', '_'}); disp(strjoin(d, ' + '))
%% txt-strtok-loop
rest = '  one two,three';
while ~isempty(rest)
  [tok, rest] = strtok(rest, ' ,'); fprintf('[%s][%s]\n', tok, rest);
end
%% txt-char-classes
s = 'Ab 1_.';
disp([isalpha(s); isdigit(s); isspace(s); isupper(s); ispunct(s); isalnum(s)])
%% txt-regexp-once-nomatch
a = regexp('x=12', '\d+', 'match', 'once'), b = regexp('x', '\d', 'match', 'once')
c = regexp('x', '\d', 'match'), d = regexp('x', '\d'), e = regexp('k=v', '(\w)=(\w)', 'tokens', 'once')
%% txt-regexp-names-split
n = regexp('Ada 36', '(?<who>\w+) (?<age>\d+)', 'names')
[parts, seps] = regexp('a1b22', '\d+', 'split', 'match')
%% txt-regexprep
disp(regexprep('John Smith', '(\w+) (\w+)', '$2, $1')); disp(regexprep('aAa', 'a', 'x', 'once')); disp(regexprep('aAa', 'a', 'x', 'ignorecase'))
disp(regexprep('abc', {'a', 'b'}, {'b', 'z'})); disp(regexprep('a b', ' ', '\n')); disp(regexprep('5', '(\d)', '\$$1'))
%% txt-sscanf
a = sscanf('1 2 3', '%d'), b = sscanf('1.5,2.5', '%f,')', c = sscanf('1 2 3 4 5', '%d', [2 Inf])
[d, n] = sscanf('7 x 8', '%d')
%% txt-sscanf-mixed
a = sscanf('ab 12', '%s %d')', b = sscanf('hello you', '%s'), c = sscanf('t=3;skip 9', 't=%d;%*s %d')'
[name, age] = sscanf('Ada 36', '%s %d', 'C')
%% txt-base-conversion
disp(dec2bin(10)); disp(dec2bin([1 5], 4)); disp(bin2dec('1101')); disp(dec2hex(255)); disp(hex2dec('1F')); disp(dec2base(35, 6))
disp(dec2bin(5) - '0')
%% txt-utf8-bytes
s = 'héllo θ';
disp(numel(s)); disp(double('é')); disp(s); disp(upper(s)); disp(strfind(s, 'l'))
%% txt-utf8-printf
fprintf('[%6s][%-6s]\n', 'é', '→'); fprintf('λ = %.1f ± %d°\n', 0.5, 2);
c = {'naïve'}
disp(char([206 184]))
%% txt-file-lines
f = tempname(); fid = fopen(f, 'w'); fprintf(fid, 'one\n\nthree'); fclose(fid);
fid = fopen(f); line = fgetl(fid);
while ischar(line), fprintf('[%s]\n', line); line = fgetl(fid); end
disp(line); disp(feof(fid)); fclose(fid); delete(f);
%% txt-csv-round-trip
f = tempname(); csvwrite(f, [1 2.5; -3 1/3]);
fprintf('%s', fileread(f)); A = csvread(f)
delete(f);
%% txt-dates-and-paths
disp(datestr(datenum(2020, 2, 28) + 2, 'yyyy-mm-dd')); disp(datenum(2000, 1, 1))
[d, n, x] = fileparts('data/set.v2.txt')
%% strcmp-mixed-cell
disp(strcmp({1, 'a', int8(97), {'a'}}, 'a')), disp(strcmp('a', {[1 2], 'a', [], struct()}))
disp(strncmp({'abc', 1, 'ab'}, 'abd', 2)), disp(strcmpi({'AB', 'ab'; 'x', []}, 'Ab'))
%% case-beyond-ascii
disp(upper('déjà')), disp(lower(['ÉA'; 'ÀB']))
%% classes-sizes-and-values
disp('-- num2str')
show(num2str([]))
show(num2str(zeros(0,3)))
show(int2str('a'))
show(mat2str([1.5 pi;NaN -Inf]))
show(mat2str(single(pi)))
show(mat2str(single([1 2]),5,'class'))
show(mat2str(int8([1 2]),'class'))
show(mat2str([true false]))
show(mat2str([]))
show(mat2str(zeros(0,3)))
show(mat2str([1+2i 3],[3 4]))
show(mat2str(logical([])))
show(num2str([1 2;3 4],'%d %d'))
show(num2str([1 2 3;3 4 5],'%d-%d;'))
show(num2str(65,'%s'))
show(int2str([]))
show(mat2str(1e10))
show(mat2str(true))
show(mat2str(true,'class'))
show(mat2str(pi,'class'))
show(mat2str(pi,[]))
show(mat2str(pi,5,'foo'))
show(mat2str(pi+pi*i,[3 5]))
show(mat2str(complex(NaN,Inf)))
show(mat2str(int8([]),'class'))
show(mat2str(intmax('int64')))
show(mat2str(NA))
show(num2str([65 66],'%s'))
show(mat2str([Inf -Inf NaN]*i))
show(mat2str(complex(0,-0)))
show(mat2str(single(pi),5,'class'))
show(mat2str(logical(eye(2))))

disp('-- str2double')
show(str2double(['1';'2']))
show(str2double(5))
show(str2double([1 2]))
show(str2double({}))
show(str2double([]))
show(str2double(''))
show(str2double({1,'2',['1';'2']}))
show(str2double(zeros(3,1,2)))
[a, b] = str2num('[1 2'); show(a, b)
show(str2double({'1e','1e+','1.e2','+ 1','1 +2i','1+ 2 i','1 i','ii','i+1','i+i','1+2','Inf*i','i*Inf','Infi','inf','INF','NaN','NAN','Na','1;2','1,,2',' 1 ','1D2','j','I','-i','1e-999','-1e999','1_0','---1','1--2i','1 e2','NaN+NaNi','.','5.'}))
show(str2double('1,2i'))
show(str2double('i*NaN + Inf'))
show(str2double('NA + NAi'))
show(str2double('1e5 i'))
show(str2double('- i'))
show(str2double("\t1\n"))
show(str2double({{1}}))
show(str2double(['1 ';'ab']))
show(str2double(char(zeros(3,0))))
show(str2double(true))
show(str2num(['1';'2']))
show(str2num(''))

disp('-- building')
show(char({'a','',['b';'c']},65,''))
show(char({}))
show(char({''}))
show(char({{'a'}}))
show(char(300))
show(char(65.5))
show(char(-1))
show(char([],[]))
show(char(@sin))
show(strvcat('a','',{'bc',''}))
show(strvcat())
show(strvcat(''))
show(cellstr(['a  ';'bc ']))
show(cellstr(''))
show(cellstr([]))
show(cellstr("a\t\0 "))
show(strcat())
show(strcat('a '))
show(strjoin({'a','b','c'},{'1','2'}))
show(strjoin({}))
show(strjoin({''}))
show(char(65,[]))
show(char({'a',{'bb','c'}}))
show(char(zeros(0,3)))
show(cellstr({'a';'b'}))
show(cellstr({['a';'b']}))
show(cellstr(char(zeros(0,3))))
show(cellstr(char(zeros(2,0))))
show(cellstr({}))
show(strcat({'a '}))
show(blanks(0))
show(cstrcat('a ','b'))
show(cstrcat(['a';'b'],['c';'d']))
show(cstrcat())
show(isstring('a'))
show(strvcat({}))
show(strvcat([65 66],'c'))
show(strvcat({'a',{'b'}},65))
show(char(['a';'b'],{'cc';''},''))
show(char({'',''}))
show(char({},'a'))

disp('-- editing')
show(upper({'a',1}))
show(upper(1))
show(upper('é'))
show(strtrim("  a\0 "))
show(strtrim('   '))
show(strtrim([' a  ';'  b ']))
show(deblank("a\0 \t"))
show(deblank('  '))
show(deblank([]))
show(strtrim(''))
show(strtrim(char(zeros(1,0))))
show(strtrim(['  ';'  ']))
show(deblank(''))
show(deblank({}))
show(substr('hello',2,2))
show(substr('hello',2))
show(substr('hello',2,0))
show(substr('hello',2,-1))
show(strtrunc({'abc';['ab';'cd']},1))
show(untabify("a\tb",4))
show(untabify({"\ta"}))
show(untabify(["\ta";'bc'],2))
show(do_string_escapes('\z\x41\101\$'))
show(undo_string_escapes("\a\"'\0\033"))
show(tolower({{'A'}}))
show(substr('hello',-2))
show(substr('hello',-2,-1))
show(strtrim("\0a"))
show(strjust(''))
show(strtrunc('abc',0))
show(strtrunc({},1))
show(untabify(''))
show(toupper({'a',{'b'}}))
show(upper('ß'))
show(upper(1:3))
show(do_string_escapes('\'))
show(do_string_escapes('\xZ\777\0'))
show(do_string_escapes('\x4142'))
show(undo_string_escapes(''))

disp('-- searching')
show(strrep('aaaa','aa','b'))
show(strrep('a','a',''))
show(strrep('abc','','x'))
show(strrep('aaaa','aa','b','overlaps',false))
show(strrep(['ab';'cd'],'a','x'))
show(strfind('abc','x'))
show(strfind('','x'))
show(strfind('abc',''))
show(strfind('a','abc'))
show(strfind({'aba','c'},'a'))
show(strfind('aba',{'a'}))
show(strfind('aba','a','forcecelloutput',1))
show(strrep('','a','b'))
show(strrep('a',{'a'},'b'))
show(strfind({'a','b'},{'a','b'}))
show(strfind('ab',{'a','b'}))
show(strfind('aaa','aa','overlaps',false))
show(strfind(['ab';'ab'],'a'))
show(index('abab','b'))
show(index({'ab','c'},'b'))
show(index(['ab';'ba'],'b','last'))
show(rindex('abab','x'))
show(strchr('abcb','bc'))
[a, b] = strchr(['ab';'cb'],'b',1,'last'); show(a, b)
show(erase(['ab';'cb'],'a'))
show(erase('a','a'))
show(erase('a',''))
show(strrep({'a','b'},{'a','b'},'x'))
show(strfind({},'a'))
show(index('abc',{'a','b'}))
show(index({'ab','c'},'b','last'))
show(index('','a'))

disp('-- splitting')
[a, b] = strsplit('a,,b,',','); show(a, b)
[a, b] = strsplit('a,,b',',','collapsedelimiters',false); show(a, b)
[a, b] = strsplit('a\nb','\n'); show(a, b)
[a, b] = strsplit("a\nb",'\n'); show(a, b)
[a, b] = strsplit('a1b22c','\d','delimitertype','regularexpression'); show(a, b)
[a, b] = strsplit('a, b',{',',' ',', '},false); show(a, b)
show(strsplit('abc',''))
show(ostrsplit('a:b;;c',':;'))
show(ostrsplit(['a:b';'c;d'],':;',true))
show(ostrsplit('',':'))
[a, b] = strtok('  ab cd'); show(a, b)
[a, b] = strtok('ab'); show(a, b)
[a, b] = strtok('  '); show(a, b)
[a, b] = strtok(''); show(a, b)
[a, b] = strtok({'a b','c'}); show(a, b)
[a, b] = strtok("a\0b"); show(a, b)
show(strtok('a',1))
show(strsplit('',','))
show(strsplit(',a',','))
[a, b] = strsplit('a, b',{', ',','},false); show(a, b)
[a, b] = strsplit('a, b',{',',' ',', '}); show(a, b)
[a, b] = strsplit('a,,b',',','delimitertype','regularexpression'); show(a, b)
[a, b] = strsplit("a\tb c"); show(a, b)
show(strsplit('a\nb',"\\n"))
show(strsplit("a\nb",{'\n'}))
[a, b] = strtok({'',' '}); show(a, b)
[a, b] = strtok('a b',[]); show(a, b)
[a, b] = strtok('a b',''); show(a, b)
[a, b] = strtok(char(zeros(1,0))); show(a, b)
[a, b] = strtok('ab','ab'); show(a, b)
[a, b] = strtok(['a';'b']); show(a, b)
show(ostrsplit(['a:b';'c  '],':'))
show(strsplit('a  b',false))
show(strsplit('a,b,,c',',',false,'delimitertype','r'))
[a, b] = strsplit('a,,b',{',',' '},false,'delimitertype','r'); show(a, b)
[a, b] = strsplit("a\t\tb",'\t','delimitertype','r'); show(a, b)
[a, b] = strsplit('aa','aa'); show(a, b)
[a, b] = strsplit('xxx','xx'); show(a, b)
show(strtok({'a b';'c d'},' '))
[a, b] = strtok('a,b;c',',;'); show(a, b)
[a, b] = strtok({'  '}); show(a, b)

disp('-- comparing')
show(strcmp({'a','b'},['a';'b']))
show(strcmp({'a'},['a';'b']))
show(strcmp({'a','b','c'},['a';'b']))
show(strcmp('',zeros(1,0)))
show(strcmp('',char(zeros(1,0))))
show(strcmp({''},char(zeros(1,0))))
show(strcmp({char(zeros(1,0))},''))
show(strcmp({1,2},1))
show(strncmp('a','a',0))
show(strncmp('a','a',2))
show(strncmp({'ab','a'},'abc',2))
show(strncmp('a','b',0))
show(strncmp('ab','a',2))
show(strncmp('ab','ab',5))
show(strncmp(1,1,1))
show(strncmp(['ab';'cd'],'ac',2))
show(strncmp({'a'},{'a'},3))
show(strcmp({'a'},{'a','b'}))
show(strcmp({['a';'b']},{['a';'b']}))
show(strcmp({['a';'b']},'a'))
show(strcmp({1},{1}))
show(strcmp({},'a'))
show(strcmpi('É','é'))
show(strmatch('ab',{'abc','ab ','x'}))
show(strmatch('ab',{'abc','ab ','ab'},'exact'))
show(strmatch('x',{'a'}))
show(startsWith({'ab','b'},{'a','x'}))
show(startsWith('Ab','a','ignorecase',true))
show(startsWith(['ab';'cd'],'a'))
show(startsWith('a',''))
show(endsWith('a ',' '))
show(validatestring('r',{'red','green'}))
show(validatestring('R',{'red';'Green'}))
show(strmatch('a b',{'a b','a c'}))
show(strmatch('',{'a',''}))
show(strmatch('',{'a',''},'exact'))
show(strmatch('a ',{'a','ab','a b'}))
show(startsWith({},'a'))
show(startsWith({'a'},{}))
show(startsWith('',''))
show(endsWith(['ab ';'cdb'],'b'))
show(strncmp({'abc',1},{'abd',1},2))
show(strncmp('abc',['abd';'abe'],2))
show(strncmp({'abc','x'},['abd';'abe'],2))
show(strncmpi('abc',100,2))
show(strcmp(['a';'b'],{'a';'c'}))
show(strcmp(char(zeros(0,2)),{''}))
show(strcmp(char(zeros(0,2)),char(zeros(0,2))))
show(strcmp(cell(0,2),char(zeros(0,2))))
show(strcmp(char(zeros(2,0)),{'',''}))
show(strcmp(char(zeros(2,0)),{''}))
show(strcmp(1,{'a','b'}))
show(strcmp({['a';'b'],'a'},['a';'b']))
show(strcmp({['a';'b']},['a';'b']))

disp('-- characters')
show(isalpha('aé1'))
show(isupper({'aB',1}))
show(isspace("\0 \v"))
show(isalpha(65))
show(ispunct('a+$_'))
show(isprint("\t é"))
show(isascii('é'))
show(isstrprop('a1 ','wspace'))
show(isstrprop(65,'alpha'))
show(isstrprop({'a1'},'alphanum'))
show(isletter('a1'))
show(isalpha({}))
show(isalpha(''))
show(isspace([32 65]))
show(isdigit(1e6))
show(isalpha(65.5))
show(isstrprop({'a',1},'alpha'))

disp('-- bases')
show(dec2base(-3,3))
show(dec2base(-3,10))
show(dec2base(-128,10))
show(dec2base(2.5,10))
show(dec2base(10,'ab'))
show(bin2dec(''))
show(num2hex([1 2]))
show(num2hex(single(1)))
show(num2hex(int8(-1)))
show(num2hex('a'))
show(num2hex([1 2],'cell'))
show(hex2num('4'))
show(hex2num({'4','c008'},'single'))
show(hex2num('61','char'))
show(dec2base(-1,10))
show(dec2base(-5,10))
show(dec2base(-6,10))
show(dec2base(-9,10))
show(dec2base(-10,10))
show(dec2base(-100,10))
show(dec2base([-3 99],10))
show(dec2base(-4,2))
show(dec2base(-3,2))
show(dec2base([-1 3],2))
show(dec2base(-1,3))
show(dec2base(-2,3))
show(dec2base(-2.5,10))
show(dec2base(true,2))
show(hex2num(['40';'41']))
show(hex2num('ff','int8'))
show(hex2num('f','uint16'))
show(num2hex([]))
show(dec2base(-127,2))
show(dec2base(-128,2))
show(dec2base(-2,2))
show(dec2base(-1,2))
show(dec2base(-7,2))
show(dec2base(-129,2,10))
show(dec2base(-51,10))
show(dec2base(-50,10))
show(dec2base(-129,16))
show(dec2base(-128,16))
show(dec2base(-4,3))
show(dec2base(2^53+2,10))
show(dec2base(uint64(2)^63-1,16))
show(dec2base(100,10,2))
show(base2dec(['0';'1'],2))

disp('-- encodings')
show(unicode2native('aé','latin1'))
show(unicode2native('aé'))
show(unicode2native('a中','latin1'))
show(unicode2native('a','UTF-16'))
show(unicode2native(['a';'b']))
show(unicode2native(''))
show(native2unicode([97 233],'latin1'))
show(native2unicode('a'))
show(unicode_idx('aéb'))
show(__unicode_length__('aé'))
show(__u8_validate__(char([97 200])))
show(base64_encode(pi))
show(base64_encode(uint8('ab')))
show(base64_decode('GC1EVPshCUA='))
show(base64_decode('GC1EVPshCUA=',[1 1]))
show(matlab.net.base64encode('ab'))
show(matlab.net.base64decode('YWI='))
show(hash('md5','a'))
show(base64_encode(single(1)))
show(__base64_decode_bytes__('YWI='))
show(matlab.net.base64encode(1))
show(matlab.net.base64encode(uint8([1 2])))
show(hash('sha224',''))
show(hash('MD5','a'))
show(unicode2native('aä','UTF-16LE'))
show(unicode2native('a','UTF-32'))
show(native2unicode([97 0],'UTF-16LE'))
show(__u8_validate__(char([97 200]),'unicode'))
show(__unicode_length__({'aé','b'}))
show(unicode2native("a\0b",'latin1'))
show(unicode_idx(['ab';'cd']))

disp('-- fractions')
[a, b] = rat(pi,1e-2); show(a, b)
show(rat([]))
show(rats(pi))
show(rats(0.75,5))
show(rats(pi,30))
show(rats(1e10))
show(rats([1e10 1e-10 Inf NaN]))
show(rats(123,2))
show(rats([]))
show(rats(Inf))
show(rats(0))
show(rats(1+.5i))
show(rats([1 2.5]))
show(rats([1 2]))
show(rats(5))
show(rats([0 0.5;-1 0],5))
show(rats(-pi,5))
show(rats(2^31))
show(rats(2^31-1))
show(rats(-2^31))
show(rats(0.5,0))
show(rats(ones(2,2,2)/3))
show(rats(int8(3)))
show(rats(single(0.3)))
show(rats(NaN))
show(rats(1e-10))
show(rats(123.456,4))
show(rats([1+.5i 2]))
show(rats(0:0.5:1))
show(rat(0))
show(rat(-Inf))
[a, b] = rat(single(pi)); show(a, b)
[a, b] = rat([]); show(a, b)
for f={'long','longe','longg','longeng','bank','rat','hex','free','none','short','native-bit'}, format(f{1}); printf('%s:%d ',format(),output_precision()); end; format
[a, b] = rat(1e-20); show(a, b)
[a, b] = rat([0.5 0.3 1/3]); show(a, b)
[a, b] = rat(eye(2)); show(a, b)
show(rats(-Inf))

disp('-- names')
[a, b] = matlab.lang.makeValidName({'a b','1','for','a-b','',' a','a  1','_x'}); show(a, b)
[a, b] = matlab.lang.makeUniqueStrings({'a','a','a_1'}); show(a, b)
[a, b] = matlab.lang.makeUniqueStrings({'a','a','a'},[1 2]); show(a, b)
[a, b] = matlab.lang.makeUniqueStrings('a',{'a','a_1'}); show(a, b)
%% num2str-errors
try, num2str({1}); catch err, disp(err.message), end
try, num2str(1,-1); catch err, disp(err.message), end
try, num2str(1,{1}); catch err, disp(err.message), end
try, int2str({1}); catch err, disp(err.message), end
try, mat2str(ones(2,2,2)); catch err, disp(err.message), end
try, num2str(pi,[1 2]); catch err, disp(err.message), end
try, num2str(pi,2.5); catch err, disp(err.message), end
try, mat2str(pi,[1 2 3]); catch err, disp(err.message), end
%% str2double-errors
try, str2num(1); catch err, disp(err.message), end
%% building-errors
try, char(1,struct()); catch err, disp(err.message), end
try, strvcat(struct()); catch err, disp(err.message), end
try, cellstr(struct()); catch err, disp(err.message), end
try, strjoin({'a','b'},{'1','2'}); catch err, disp(err.message), end
try, blanks(-1); catch err, disp(err.message), end
try, blanks([1 2]); catch err, disp(err.message), end
try, cstrcat(1); catch err, disp(err.message), end
try, char(NaN); catch err, disp(err.message), end
try, cstrcat('a',{'b'}); catch err, disp(err.message), end
%% editing-errors
try, strtrim(1); catch err, disp(err.message), end
try, deblank(1); catch err, disp(err.message), end
try, strjust(1); catch err, disp(err.message), end
try, strjust({'a '}); catch err, disp(err.message), end
try, substr('hello',0,1); catch err, disp(err.message), end
try, substr('hello',2,5); catch err, disp(err.message), end
try, substr('hello',2,-5); catch err, disp(err.message), end
try, substr(1,1,1); catch err, disp(err.message), end
try, strtrunc(1,1); catch err, disp(err.message), end
try, strtrunc({1},1); catch err, disp(err.message), end
try, untabify(1); catch err, disp(err.message), end
try, do_string_escapes(1); catch err, disp(err.message), end
try, undo_string_escapes(1); catch err, disp(err.message), end
try, substr('hello',-6); catch err, disp(err.message), end
try, substr('hello',6); catch err, disp(err.message), end
try, strtrunc('abc',-1); catch err, disp(err.message), end
%% searching-errors
try, strrep(1,'a','b'); catch err, disp(err.message), end
try, strrep({1},'a','b'); catch err, disp(err.message), end
try, strrep('a','a','b','x',1); catch err, disp(err.message), end
try, strfind(1,'a'); catch err, disp(err.message), end
try, strfind('a',1); catch err, disp(err.message), end
try, strfind({1},'a'); catch err, disp(err.message), end
try, strrep('a',1,'b'); catch err, disp(err.message), end
try, strfind('aaa','aa','x',false); catch err, disp(err.message), end
try, index('a','a','x'); catch err, disp(err.message), end
try, index(1,'a'); catch err, disp(err.message), end
try, strchr(1,'a'); catch err, disp(err.message), end
try, erase(1,'a'); catch err, disp(err.message), end
try, erase('a',1); catch err, disp(err.message), end
try, strrep({'a','b'},{'a','b','c'},'x'); catch err, disp(err.message), end
try, strfind({'a','b'},{'a','b','c'}); catch err, disp(err.message), end
%% splitting-errors
try, strsplit(1); catch err, disp(err.message), end
try, strsplit('a',1); catch err, disp(err.message), end
try, strsplit('a','b','foo',1); catch err, disp(err.message), end
try, strsplit(['a';'b']); catch err, disp(err.message), end
try, [a, b] = strtok(['a bc';' de ';'fghi']); catch err, disp(err.message), end
try, strtok(1); catch err, disp(err.message), end
try, strsplit('a','b','delimitertype','x'); catch err, disp(err.message), end
try, ostrsplit(1,'a'); catch err, disp(err.message), end
try, strsplit('a  b',0); catch err, disp(err.message), end
%% comparing-errors
try, strcmp({'a','b'},{'a';'b'}); catch err, disp(err.message), end
try, strncmp('a','a',-1); catch err, disp(err.message), end
try, strmatch(1,'a'); catch err, disp(err.message), end
try, strmatch('a',1); catch err, disp(err.message), end
try, startsWith(1,'a'); catch err, disp(err.message), end
try, startsWith('a',1); catch err, disp(err.message), end
try, startsWith('a','a','x',1); catch err, disp(err.message), end
try, validatestring('x',{'red','green'}); catch err, disp(err.message), end
try, validatestring('x',{'red','green'},'fn','color',2); catch err, disp(err.message), end
try, validatestring('x',{'red','green'},'fn'); catch err, disp(err.message), end
try, validatestring('x',{'red','green'},2); catch err, disp(err.message), end
try, validatestring(1,{'a'}); catch err, disp(err.message), end
try, validatestring('a','a'); catch err, disp(err.message), end
try, validatestring('a',{}); catch err, disp(err.message), end
try, validatestring('a',{'b'},'f','v'); catch err, disp(err.message), end
try, validatestring('a',{'b'},'f',1,2); catch err, disp(err.message), end
try, validatestring('a',{'b'},'f','v','w'); catch err, disp(err.message), end
try, validatestring('a',{'b'},['f';'g']); catch err, disp(err.message), end
try, validatestring('a',{'b'},-1); catch err, disp(err.message), end
try, validatestring('',{'b'}); catch err, disp(err.message), end
try, strmatch({'a','b'},'a'); catch err, disp(err.message), end
try, startsWith('a','A','ignorecase',{1}); catch err, disp(err.message), end
try, strcmp(cell(2,0),cell(0,2)); catch err, disp(err.message), end
%% characters-errors
try, isalpha(struct()); catch err, disp(err.message), end
try, isstrprop('a1','foo'); catch err, disp(err.message), end
%% bases-errors
try, dec2base(10,'aa'); catch err, disp(err.message), end
try, dec2base(10,'a b'); catch err, disp(err.message), end
try, dec2base(10,1); catch err, disp(err.message), end
try, dec2base(10,37); catch err, disp(err.message), end
try, dec2base(10,[2 3]); catch err, disp(err.message), end
try, base2dec('1',37); catch err, disp(err.message), end
try, base2dec('1','aa'); catch err, disp(err.message), end
try, base2dec('1','a b'); catch err, disp(err.message), end
try, base2dec('1',[2 3]); catch err, disp(err.message), end
try, num2hex(true); catch err, disp(err.message), end
try, num2hex(1i); catch err, disp(err.message), end
try, hex2num('g'); catch err, disp(err.message), end
try, hex2num('44444444444444444'); catch err, disp(err.message), end
try, hex2num('4','foo'); catch err, disp(err.message), end
%% encodings-errors
try, unicode2native('a','foo'); catch err, disp(err.message), end
try, unicode2native(1); catch err, disp(err.message), end
try, native2unicode([1 2;3 4]); catch err, disp(err.message), end
try, native2unicode(97,'foo'); catch err, disp(err.message), end
try, base64_encode('ab'); catch err, disp(err.message), end
try, base64_decode('YWI='); catch err, disp(err.message), end
try, base64_decode('!'); catch err, disp(err.message), end
try, hash('foo','a'); catch err, disp(err.message), end
try, base64_encode(1+i); catch err, disp(err.message), end
try, base64_encode(true); catch err, disp(err.message), end
try, base64_decode(1); catch err, disp(err.message), end
try, unicode2native('a',1); catch err, disp(err.message), end
try, unicode2native(['ab';'cd']); catch err, disp(err.message), end
try, native2unicode(97,1); catch err, disp(err.message), end
try, native2unicode([]); catch err, disp(err.message), end
try, native2unicode({1}); catch err, disp(err.message), end
try, __u8_validate__('a','x'); catch err, disp(err.message), end
%% fractions-errors
try, rat(int8(1)); catch err, disp(err.message), end
try, rat(1,-1); catch err, disp(err.message), end
try, rat('a'); catch err, disp(err.message), end
try, rats('a'); catch err, disp(err.message), end
try, rats(true); catch err, disp(err.message), end
try, rat(1,[1 2]); catch err, disp(err.message), end
%% names-errors
try, matlab.lang.makeValidName('a-b','ReplacementStyle','X'); catch err, disp(err.message), end
try, matlab.lang.makeUniqueStrings(1); catch err, disp(err.message), end
try, matlab.lang.makeUniqueStrings('a',struct()); catch err, disp(err.message), end
%% long-text-that-is-no-number
disp(str2double({blanks(5000), [repmat('1', 1, 50000) 'x']}))
