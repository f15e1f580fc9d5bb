% Print the class, size and every element of each argument.
function show(varargin)
  for k = 1:nargin
    x = varargin{k};
    printf('%s %s ', class(x), sprintf('%dx', size(x))(1:end-1));
    if iscell(x), printf('{\n'); show(x{:}); printf('}\n');
    elseif isstruct(x), printf('%s ', fieldnames(x){:}); show(struct2cell(x){:});
    elseif ischar(x), printf('"%s"\n', undo_string_escapes(x(:)'));
    else printf('%.12g ', real(x), imag(x(imag(x) ~= 0))); printf('\n');
    end
  end
end
