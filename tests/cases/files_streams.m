%% opening
[fid, message] = fopen('missing.txt')
a = fopen('a', 'w'); b = fopen('b', 'wt+', 'ieee-be');
[name, mode, architecture] = fopen(b)
disp(fopen('all')); freport
fclose(a); disp(fopen('c', 'a')); fclose('all'); disp(size(fopen('all')))
try, fclose(3); catch e, disp(e.message); end
try, fgetl(-1); catch e, disp(e.message); end
try, fopen('a', 'rw'); catch e, disp(e.message); end

%% lines
fid = fopen('a', 'w'); fputs(fid, "ab\r\ncd\rx\351\n\nlast"); fclose(fid);
fid = fopen('a');
for k = 1:6
  [line, n] = fgetl(fid); printf('%d ', line, n, feof(fid), ftell(fid)); printf('\n');
end
frewind(fid); disp(double(fgets(fid))); disp(fgetl(fid, 1));

%% end_of_file_loop
csvwrite('a', [1; 2; 3]); fid = fopen('a');
while ~feof(fid), disp(fgetl(fid)); end
frewind(fid); disp(fskipl(fid)); disp(fskipl(fid, Inf)); disp(fgets(fid));

%% lines_across_the_buffer
fid = fopen('a', 'w'); fputs(fid, [repmat('x', 1, 65535) "\r\n" repmat('y', 1, 200000) "\nz\n"]); fclose(fid);
fid = fopen('a'); printf('%d\n', numel(fgetl(fid)), numel(fgetl(fid)), numel(fgetl(fid)), feof(fid));

%% seeking
fid = fopen('a', 'w+'); fputs(fid, 'abcdef');
disp(fseek(fid, 100, 'bof')); disp(ferror(fid)); disp(ftell(fid));
fseek(fid, -2, 'eof'); disp(fgetl(fid));
fseek(fid, 1, SEEK_SET); disp(fgets(fid, 1)); fseek(fid, 1, SEEK_CUR); fputs(fid, 'X');
fclose(fid); disp(fileread('a'))

%% scanning
fid = fopen('a', 'w'); fputs(fid, "1\taa\n2\tab\n3 4 x 3.5\n4"); fclose(fid);
fid = fopen('a');
for k = 1:2, n = fscanf(fid, '%d', 1); word = fscanf(fid, '%s', 1); printf('%d=%s\n', n, word); end
[x, count, message] = fscanf(fid, '%d')
disp(fgetl(fid)); disp(fscanf(fid, '%f')); disp(feof(fid));
frewind(fid); [n, word] = fscanf(fid, '%d %s', 'C')
frewind(fid); disp(size(fscanf(fid, '%c', Inf)))

%% reading_bytes
fid = fopen('a', 'w+'); fwrite(fid, 1:7);
frewind(fid); [x, count] = fread(fid, [3 Inf])
disp(size(fread(fid))); disp(size(fread(fid, 2)));
frewind(fid); disp(fread(fid, Inf, 'int16')')
frewind(fid); disp(fread(fid, Inf, 'int16', 0, 'ieee-be')')
frewind(fid); disp(fread(fid, Inf, '2*uint8', 1)')
frewind(fid); disp(class(fread(fid, 1, '*char'))); disp(class(fread(fid, 1, 'uint8=>single')));

%% writing_bytes
fid = fopen('a', 'w+');
disp(fwrite(fid, [300 -1 2.5])); fwrite(fid, [300 -1], 'int8'); fwrite(fid, 'ab');
fwrite(fid, [1 2], 'uint8', 2); fwrite(fid, 1, 'int16', 0, 'ieee-be');
frewind(fid); printf('%d ', fread(fid)); printf('\n');
frewind(fid); fwrite(fid, [pi 1e300], 'double'); frewind(fid); disp(fread(fid, 2, 'double')' == [pi 1e300])

%% gzip_and_encodings
fid = fopen('a.gz', 'wbz'); fputs(fid, "hello\n"); fclose(fid);
disp(double(fileread('a.gz')(1:2))); disp(fgetl(fopen('a.gz', 'rbz')));
fid = fopen('b', 'wt', 'n', 'latin1'); fprintf(fid, "\303\251\n"); fclose(fid);
disp(double(fileread('b'))); disp(double(fgetl(fopen('b', 'r', 'n', 'latin1'))));
