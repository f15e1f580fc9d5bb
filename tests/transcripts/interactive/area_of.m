% Copyright nobody.

function a = area_of(r)
  % The area of a circle. It takes the radius.
  a = pi * r ^ 2;
end
