%% making_and_removing
[done, message] = mkdir('a/b/c')
[done, message, id] = mkdir('a', 'b')
[done, message] = rmdir('a')
rmdir('a', 's'); disp(isfolder({'a', '.'}))
try, rmdir('a'); catch e, disp(e.message); end
[status, message] = unlink('a')

%% copying_and_moving
csvwrite('a.txt', 1); mkdir d;
copyfile('a.txt', 'b.txt'); copyfile('*.txt', 'd'); copyfile('d', 'e'); movefile('b.txt', 'c.txt'); rename('e', 'f');
disp(strjoin(glob({'*.txt', '*/*'})', ' '))
delete('d/*.txt', 'a.txt'); disp(strjoin(readdir('d')', ' ')); disp(isfile({'a.txt', 'c.txt', 'd'}))
[done, message] = copyfile('missing', 'd')

%% listing
mkdir d; csvwrite('d/x.csv', 12); mkdir d/sub;
entries = dir('d'); disp(size(entries)); disp(strjoin({entries.name}, ' ')); disp([entries.isdir])
disp(dir('d/*.csv').bytes); disp(size(dir('missing*'))); disp(strjoin(fieldnames(entries)', ' '))
dir d
names = ls('d')
facts = stat('d/x.csv'); disp([facts.size S_ISREG(facts.mode)]); [facts, status] = stat('missing')

%% names_follow_cd
mkdir d; cd d; csvwrite('x.csv', 3); [~, text] = system('cat x.csv'); disp(text); cd ..
disp(csvread('d/x.csv')); disp(strcmp(canonicalize_file_name('d/../d/x.csv'), make_absolute_filename('d/x.csv')))

%% joining_and_splitting
printf('[%s]\n', fullfile('a', '', 'b'), fullfile('a/', '/b/'), fullfile('a', ''), fullfile('', 'a'), fullfile());
names = fullfile('a', {'x'; 'y'}, 'z')
for name = {'a/b.c', 'b', '/b', 'a/', '.x', 'a.b/c', 'a/b.tar.gz', ''}
  [folder, stem, extension] = fileparts(name{1}); printf('[%s] [%s] [%s]\n', folder, stem, extension);
end

%% environment_and_commands
setenv('OCTPY_EXAMPLE', 'set'); disp(getenv('OCTPY_EXAMPLE'));
disp('before'); fflush(stdout); system('echo $OCTPY_EXAMPLE'); disp('after');
[status, output] = system('echo a; exit 3')
unsetenv('OCTPY_EXAMPLE'); disp(isenv('OCTPY_EXAMPLE'))
fid = popen('cat > piped', 'w'); fputs(fid, "x\n"); pclose(fid); disp(fileread('piped'))

%% umask
old = umask(27); csvwrite('a', 1); mkdir d; disp(umask(77)); copyfile('a', 'b'); umask(old);
for name = {'a', 'd', 'b'}, disp(stat(name{1}).modestr); end
for mask = {8, -1, 1.5, 'a'}, try, umask(mask{1}); catch e, disp(e.message); end, end

%% moving_a_folder_beside_its_namesake
mkdir a; csvwrite('a/x', 1); mkdir d/a; disp(movefile('a', 'd')); disp(glob('d/*/*'){1})
mkdir a; done = movefile('a', 'd'); disp(done); disp(isfolder('a'))

%% archives
mkdir d/empty; csvwrite('d/x', 1); csvwrite('y', 2);
disp(strjoin(sort(tar('all.tar', 'd'))', ' ')); untar('all.tar', 't'); disp(isfolder('t/d/empty'))
zip('all.zip', 'd'); zip('all.zip', 'y'); unzip('all.zip', 'z'); disp(strjoin(glob({'z/*', 'z/*/*'})', ' '))
cd d; tar('up.tar', '../y'); untar('up.tar'); disp(csvread('y')); delete up.tar y; cd ..
disp(gzip('d'){1})

%% mistakes_with_names
try, fullfile({'a', 'b'}, {'c'; 'd'}); catch e, disp(e.message); end
try, imwrite(uint8(1), 'a'); catch e, disp(e.message); end
try, fopen('a', 'w', 'native', 'hex'); catch e, disp(e.message); end
