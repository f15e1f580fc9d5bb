%% ranges
csvwrite('a', [1 2 3; 4 5 6; 7 8 9]);
disp(csvread('a', 1, 1)); disp(dlmread('a', ',', [1 0 2 1])); disp(dlmread('a', ',', 'B2..C9'));
disp(dlmread('a', '', [0 2 Inf Inf])); disp(size(dlmread('a', ',', 5, 0)));
fid = fopen('a'); fgetl(fid); disp(dlmread(fid));
try, dlmread('a', ',', 'zz'); catch e, disp(e.message); end
try, csvread('missing'); catch e, disp(e.message); end

%% fields_that_are_no_numbers
fid = fopen('a', 'w'); fputs(fid, "x,y,z\n1,,3\n4,five,6 kg\n1+2i,8,9\n"); fclose(fid);
disp(csvread('a')); disp(dlmread('a', ',', [1 0 2 2], 'emptyvalue', -1));

%% writing
dlmwrite('a', [1 pi; NaN 1e10]);
dlmwrite('a', [1 2], '\t', 1, 2, '-append');
dlmwrite('a', [pi 2], 'precision', 4, 'append', 'on', 'delimiter', ';');
dlmwrite('a', [pi 2], 'precision', '%6.2f', '-append');
dlmwrite('a', [1+2i 3-1i], '-append'); dlmwrite('a', 'abc', '-append'); dlmwrite('a', [true false], '-append');
disp(fileread('a'))
csvwrite('a', int8([1 2]), 'newline', 'pc'); disp(double(fileread('a')))

%% importing
texts = {"x,y\n1,2\n3,4\n", "A title\nx y\n1 2\n", "n,x,y\np,1,2\nq,3,4\n", "It was dark\nat 9 that night\nand cold\n", "hello\nworld\n", "1\t2\n3\t\n"};
for text = texts
  fid = fopen('a', 'w'); fputs(fid, text{1}); fclose(fid);
  [s, delimiter, header_lines] = importdata('a')
end
x = 5; save -v7 a.mat x; disp(importdata('a.mat'))

%% textscan_columns
c = textscan("ann lee,31,1.5\n\"b,\"\"o\",,2\n", '%q %d %f32', 'Delimiter', ',', 'EmptyValue', -1)
c = textscan("1,2,a,b\n4,5,c,d\n", '%f%f%s%s', 'Delimiter', ',', 'CollectOutput', true)
c = textscan("1,2,3\n3,4,5\n", '', 'Delimiter', ',')
c = textscan("a 1\n b 2\n", '%s %u8')

%% textscan_templates
c = textscan("Level1 12:30 ab12", 'Level%u8 %d:%d %[a-z]%*d')
c = textscan("12345 abcde", '%2d%3d %2s%s')
c = textscan("1 the rest\n2 more\n", '%d %*[^\n]')
c = textscan("one two\n\nlast\n", '%s', 'Delimiter', '\n')
c = textscan("title\n1 2 # note\n# note\n3 n/a\n", '%f %f', 'HeaderLines', 1, 'CommentStyle', '#', 'TreatAsEmpty', 'n/a')
c = textscan("1,,3\n", '%f', 'Delimiter', ',', 'MultipleDelimsAsOne', true)

%% textscan_stops_and_goes_on
fid = fopen('a', 'w'); fputs(fid, "x,y\n1,2\n3,4\nend\n"); fclose(fid); fid = fopen('a');
names = textscan(fid, '%s', 2, 'Delimiter', ',')
[c, position] = textscan(fid, '%f%f', 'Delimiter', ',')
disp(fgetl(fid))
c = textscan("1 2\n3", '%f %f')
c = textscan("1 2\n3\n", '%f %f')
try, textscan("1 x", '%f %f', 'ReturnOnError', false); catch e, disp(e.message); end
try, textscan("1", '%z'); catch e, disp(e.message); end
try, textscan("1", '%f', 'colour', 1); catch e, disp(e.message); end

%% strread_and_textread
[name, n] = strread("a 1 b 2", '%s %d')
disp(strread("1,2,,x", '%f', 'delimiter', ',')')
words = strread("a, b ,,c", '%s', 'delimiter', ',')
[a, b] = strread("x1 2 % note\nx3 4\n", 'x%d %f', 'commentstyle', 'matlab')
fid = fopen('a', 'w'); fputs(fid, "title\n1 2\n3 4\n"); fclose(fid);
disp(textread('a', '', 'headerlines', 1))
lines = textread('a', '%s', 'delimiter', '\n')

%% images
grey = uint8([0 100; 200 255]); colour = cat(3, grey, grey', 255 - grey);
imwrite(colour, 'a.png', 'Alpha', grey); [x, map, alpha] = imread('a.png')
imwrite([0 0.5; 1 0.25], 'b.bmp'); disp(imread('b.bmp'))
imwrite(uint8([0 1; 2 1]), [1 0 0; 0 1 0; 0 0 0.2], 'c.png'); [x, map] = imread('c.png')
imwrite(cat(4, grey, grey'), 'd.tif'); disp(size(imread('d.tif', 'Index', 'all'))); disp(imread('d.tif', 2))
facts = imfinfo('a.png'); printf('%s %d %d %s\n', facts.Format, facts.Width, facts.BitDepth, facts.ColorType);
try, imread('missing.png'); catch e, disp(e.message); end
try, imwrite(ones(2, 2, 2), 'e.png'); catch e, disp(e.message); end

%% importdata_of_images_and_sound
imwrite(uint8([1 2; 3 4]), 'a.png'); x = importdata('a.png')
audiowrite('a.wav', [0; 0.5], 8000); x = importdata('a.wav')

%% textscan_rounds_to_the_decimals
c = textscan('1.236 12.34', '%5.2f'); disp(c{1}')
