%% classes-sizes-and-values
disp('-- datestr')
show(datestr(730000.5))
show(datestr(730000))
show(datestr(0.5))
show(datestr(736000.6543219,'yyyy yy mmmm mmm mm m dddd ddd dd d HH MM SS FFF AM QQ'))
show(datestr(736000.6543219,'YYYY-mm-DD hh:MM:ss PM %'))
show(datestr(736000.0443219,'HH:MM AM'))
show(datestr([736000.5;736001]))
show(datestr([736000 736001],1))
show(datestr([2020 1 5 1 2 3]))
show(datestr([2020 1 5]))
show(datestr([2020 1 5 1 2 59.9996],'SS.FFF'))
show(datestr([2020 1 5 1 2 59.6]))
show(datestr('2020-01-05'))
show(datestr({'2020-01-05','1/2/2003'},29))
show(datestr([]))
show(datestr(1))
show(datestr(730000,[]))

disp('-- datenum-datevec')
[a, b] = datenum(2020,1,5); show(a, b)
show(datenum([2020 1 5;2021 2 3]))
show(datenum([2020 1 5 12 0 0]))
show(datenum(2020,[13 0 -1 1.5],1))
show(datenum(2020.5,1,1))
show(datenum(2020,1,1,12))
show(datenum('01/05/2020'))
show(datenum('2020|05','yyyy|mm'))
show(datenum({'01/05/2020','01/06/2020'}))
show(datenum('01/05/20',1900))
show(datenum([1 2 3 4]))
show(datevec(736000.6543219))
show(datevec([736000.5 1;NaN 0]))
[a, b, c] = datevec([736000.5 1;2 0]); show(a, b, c)
show(datevec([]))
show(datevec('15 March 2001'))
show(datevec('2001/03/15'))
show(datevec('Mar01'))
show(datevec('2001'))
show(datevec('2001-03'))
show(datevec('02/30/2001'))
show(datevec('03/15/2001',23))

disp('-- arithmetic')
[a, b] = weekday(736000); show(a, b)
[a, b] = weekday([736000 736001],'long'); show(a, b)
[a, b] = weekday('2020-01-05'); show(a, b)
show(weekday(1,'x'))
show(addtodate(datenum(2020,1,31),1,'month'))
show(addtodate(736000,1,'millisecond'))
show(addtodate(736000,1,'days'))
show(eomday([2000 1900],2))
show(is_leap_year([2000 1900]))
show(etime([2020 1 1 0 0 0],[2020 1 2 0 0 1.5]))
show(calendar(2020,2))
calendar(2020,2)
calendar(datenum(2020,2,14))

disp('-- c-times')
show(gmtime(86400.25))
show(mktime(gmtime(1e9+.5)))
show(mktime(struct('year',70)))
show(strftime('%a %A %b %B %c|%C %d %D %e %F %h %H %I %j %k %l %m %M %n %p %r %R %s %S %t %T %U %w %W %x %X %y %Y %Z %z %% %-d %_m %^a %E',gmtime(1e9)))
show(strftime('',gmtime(0)))
show(asctime(gmtime(0)))
%% datenum-datevec-errors
try, datenum(5); catch err, disp(err.message), end
try, datenum([1 2]); catch err, disp(err.message), end
try, datenum([1 2],[1 2 3],1); catch err, disp(err.message), end
try, datenum([]); catch err, disp(err.message), end
try, datevec('15/03/2001'); catch err, disp(err.message), end
try, datevec('foo'); catch err, disp(err.message), end
try, datevec('2001','mm/dd'); catch err, disp(err.message), end
%% arithmetic-errors
try, addtodate(736000,1,'x'); catch err, disp(err.message), end
try, addtodate([1 2], [1 2 3], 'day'); catch err, disp(err.message), end
%% c-times-errors
try, mktime(1); catch err, disp(err.message), end
try, strftime('%Y',1); catch err, disp(err.message), end
try, strftime(1,gmtime(0)); catch err, disp(err.message), end
%% numbered-forms
for k=0:31, disp(datestr(736000.6543219,k)); end
%% text-beyond-the-form
disp(datevec('2020-03-15 10:20', 'yyyy-mm-dd'))
disp(datevec('2020-03-15 10:20:30.123', 'yyyy-mm-dd HH:MM:SS'))
disp(datevec('2020-03-15T10:20:30Z'))
try, datevec('2020-03-32', 'yyyy-mm-dd'); catch err, disp(err.message), end
[parts, next] = strptime('2020-03-15 and more', '%Y-%m-%d'); disp([parts.mday next])
%% repeated-fields
try, datevec('2020-03-15 10:05:30', 'yyyy-mm-dd HH:mm:ss'); catch err, disp(err.message), end
try, datevec('2020-03-15 10:05', 'yyyy-MM-dd HH:MM'); catch err, disp(err.message), end
