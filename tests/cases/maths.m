%% sums_and_products
A = [1 2 3; 4 5 6];
disp(sum(A)), disp(sum(A, 2)), disp(sum(A, 3)), disp(sum(A > 2)), disp(prod(A, 2)), disp(sumsq(A))
disp(cumsum(A, 2)), disp(cumprod(A)), disp(sum([])), disp(size(sum(zeros(0, 3)))), disp(prod([]))
disp(class(sum(single(A)))), disp(sum(int8([100 100]), 'native')), disp(sum([1 1e100 -1e100], 'extra'))

%% sums_round_as_in_Octave
printf('%.17g\n', sum(0.1 * ones(1, 1000)), sum(0.1 * ones(7, 2)), sum(0.1 * ones(2, 30), 2), mean(0.1 * ones(50, 1)))

%% long_slices
A = reshape(1:15000, 3, 5000);
disp(sum(sum(A))), disp(sum(A, 2)'), disp(max(A, [], 2)'), disp(sumsq(A, 2)'), disp(any(A, 2)'), disp(all(A > 2, 2)')
disp(any(A > 14999, 2)'), disp(all(A > 9, 2)')

%% any_and_all
disp([any([0 0 1]), any([0 NaN]), any([]), all([]), all([1 NaN]), all('ab')]), disp(any([0 1; 0 0])), disp(all(eye(2), 2))

%% extremes
[m, k] = max([3 NaN 9 9])
[m, k] = min([4 2; 1 8], [], 2)
disp(max([1 5; 7 2], 3)), disp(max(NaN, 1)), disp(max([1+i, -3])), disp(class(max(int8(1), 2.5))), disp(size(max([])))
[m, k] = cummax([NaN 1 3 2 5])
disp(cummin([4 2; 3 9]))

%% dot_and_cross
disp(dot([1 2 3], [4; 5; 6])), disp(dot([1 2; 3 4], [1 0; 1 1], 2)), disp(dot([i 2], [i 1]))
disp(cross([1 2 3], [4 5 6])), disp(cross(eye(3), ones(3)))
try, dot(1:2, 1:3); catch err, disp(err.message), end

%% parts_of_complex_numbers
z = [3+4i, -1];
disp(real(z)), disp(imag(z)), disp(conj(z)), disp(arg(z)), disp(complex([1 2], 0)), disp(iscomplex(complex(1)))
disp(unwrap([0 6 0.5 7])), disp(cplxpair([2, 1+i, -1, 1-i]))

%% degrees
disp(sind(0:90:360)), disp(cosd([0 60 90])), disp(tand([45 90 180])), disp([sind(30), cosd(270), tand(180)])
disp([asind(1), acosd(0), atand(1), atan2d(-1, -1)]), disp(deg2rad([90 180])), disp(rad2deg(pi)), disp(sinpi([0.5 1e10]))

%% reciprocal_and_hyperbolic_functions
disp([sec(1), csc(1), cot(1), sech(1), csch(1), coth(1)]), disp([asec(2), acsc(2), acot(0), asech(0.5), acsch(1)])
disp(acosh([-2 2])), disp(atanh(2)), disp(asinh(-2i)), disp(sinc([0 0.5]))

%% roots_and_powers
disp(cbrt([-8 27])), disp(nthroot([32 -243], 5)), disp(nthroot(16, -2)), disp(nextpow2([0 1 1000 1024 0.3]))
disp(pow2([1 3], 2)), disp(pow2(0:3)), disp(roundb([0.5 1.5 2.5])), disp(rescale([1 2 5], -1, 1, 'inputmin', 2))
try, nthroot(-1, 2); catch err, disp(err.message), end
try, realsqrt(-1); catch err, disp(err.message), end

%% integer_division
for op = {'floor', 'ceil', 'round'}, disp(idivide(int8([-7 7]), int8(2), op{1})), end
disp(idivide(int64(9), int64(2), 'floor'))

%% gamma_and_error_functions
disp(gamma([0.5 5])), disp(gamma([-1 0 -0 172])), disp(gammaln([0.5 100])), disp(lgamma(-0.5)), disp(psi(1, 2))
disp(beta(2, [1 -0.5])), disp(betaln(3, 4)), disp(erf([0.5 2])), disp(erfc(3)), disp(erfinv([-1 0.5 2])), disp(erf(1+i))

%% incomplete_functions
disp(betainc([0.2 0.7], 2, 3)), disp(betainc(0.2, 2, 3, 'upper')), disp(betaincinv(0.5, 2, 3)), disp(gammaincinv(0.3, 4))
for tail = {'lower', 'upper', 'scaledlower', 'scaledupper'}, printf('%.9g ', gammainc([0 1 2 -1 50], [1 0 3 1 4], tail{1})), disp(''), end
try, betainc(2, 1, 1); catch err, disp(err.message), end

%% bessel_and_airy_functions
disp(besselj(0:1, [1; 2])), disp(bessely(0, [0 1])), disp(besseli(1, 2, 1)), disp(besselk(1, -2)), disp(besselh(1, 2, 2))
disp([airy(1), airy(1, 1), airy(2, 1), airy(3, 1)])

%% elliptic_functions_and_integrals
[k, e] = ellipke([0 0.5])
[sn, cn, dn] = ellipj(0.2 + 0.4i, 0.1)
disp(expint(1)), disp(expint(-1)), disp(sinint([1 -2])), disp(cosint(-2))
disp(legendre(3, [0.1 0.5])), disp(legendre(2, 0.5, 'sch')), disp(legendre(2, 0.5, 'norm'))

%% divisors
disp(gcd(12, [18 -20 0])), disp(gcd(uint8(15), 20, 35)), disp(abs(gcd(11+3i, 1+8i))), disp(lcm(4, [6 0], 10))
[g, a, b, c] = gcd(15, 20, 7)
try, gcd(1.5, 2); catch err, disp(err.message), end

%% primes
disp(primes(30)), disp(numel(primes(1e5))), disp(list_primes(3)), disp(isprime([0 1 2 91 97])), disp(isprime([3i, 1+i, 5]))
disp(isprime([3215031751, 2^31 - 1])), printf('%d ', factor(600851475143), factor(1), factor(intmax('uint64'))), disp('')
[p, n] = factor(360)

%% counting
disp(factorial([0 5 10])), disp(factorial(171)), disp(nchoosek(40, 20)), disp(nchoosek(1:4, 3)), disp(bincoeff([5 -2 0.5], 2))
disp(perms([3 1 2])), disp(perms([2 1 2], 'unique')), disp(size(perms([]))), disp(class(perms({1, 'a'})))
try, factorial(-1); catch err, disp(err.message), end

%% bits
disp([bitand(12, 10), bitor(12, 10), bitxor(12, 10)]), disp(bitand(uint8([12 255]), 10)), disp(class(bitor(true, false)))
disp(bitshift([10 2^52], 1)), disp(bitshift(uint8(255), [1 -4 9])), disp(bitshift(int8(-4), -1)), printf('%d\n', bitor(2^40, [1 2]))
disp(bitget(10, 1:4)), disp(bitset(uint8([10 11]), [1 2], [1 0])), disp(bitcmp(uint8(5))), disp(swapbytes(uint16(1:2)))
try, bitand([1 2], [1; 2]); catch err, disp(err.message), end

%% coordinates
[t, r, z] = cart2pol([1 0], [1 2], 5)
[x, y] = pol2cart([0 1; pi/4 2])
[t, p, r] = cart2sph(1, 2, 3); [x, y, z] = sph2cart(t, p, r); printf('%.4f ', t, p, r, x, y, z), disp('')
%% extremes-misused
A = [4 -2; 3 6];
try, max(A, 'all'), catch err, disp(err.message); end
try, [m, k] = min(3, 4); catch err, disp(err.message); end
disp(max(A, 0, 2)); disp(lastwarn)
%% cross-of-row-and-column
disp(cross([1 0 0], [0; 1; 0])); disp(lastwarn)
disp(cross([1; 0; 0], [0 1 0])); disp(lastwarn)
%% integers-at-their-limits
disp(gcd(int8(-128), int8(0))); disp(isprime(int8([-7 127 -127])))
disp(idivide(intmax('int64') - 2, 1)); disp(idivide(intmax('int64') - 2, int64(1), 'ceil')); disp(idivide(int64(7), 2.5))
%% bitshift-drops-fractions
disp(bitshift([7.9 2.5 -7.9], 1)); disp(bitshift(7.9, -1))
%% last-digits
printf('%.17g\n', acosd(0.5), asind(0.5), asecd(2), gammaln(3))
%% named-bad-arguments
try, cumsum(1:3, -1), catch err, disp(err.message); end
try, sumsq(1:3, -1), catch err, disp(err.message); end
try, psi(1.5, 2), catch err, disp(err.message); end
try, legendre(1.5, 0), catch err, disp(err.message); end
try, ellipke(1i), catch err, disp(err.message); end
try, ellipke([0.5 2]), catch err, disp(err.message); end
