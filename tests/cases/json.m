%% classes-sizes-and-values
disp('-- encode')
show(jsonencode(struct('a',[1 2;3 4],'b',{{1,'x',true,[]}},'c',NaN)))
show(jsonencode([Inf NaN -Inf NA],'ConvertInfAndNaN',false))
show(jsonencode(struct('a',{1,2})))
show(jsonencode(struct('a',{})))
show(jsonencode(['ab';'cd']))
show(jsonencode("a\"/\n\001é\\"))
show(jsonencode(''))
show(jsonencode({}))
show(jsonencode(reshape(1:8,2,2,2)))
show(jsonencode(ones(1,1,2)))
show(jsonencode(ones(1,2,2)))
show(jsonencode(ones(2,1,2)))
show(jsonencode(reshape('abcdefgh',2,2,2)))
show(jsonencode({1 2;3 4}))
show(jsonencode(containers.Map({'a','b'},{1,'x'})))
show(jsonencode(struct('a',[1 2],'b',struct(),'c',[]),'PrettyPrint',true))
show(jsonencode(int8([1 2])))
show(jsonencode(single(0.1)))

disp('-- decode')
show(jsondecode('[1,null,2]'))
show(jsondecode('[null,null]'))
show(jsondecode('null'))
show(jsondecode('[[1,2],[3,4]]'))
show(jsondecode('[[1,2],[3]]'))
show(jsondecode('[[1],[3]]'))
show(jsondecode('[[1,2]]'))
show(jsondecode('[[],[]]'))
show(jsondecode('[[[1,2],[3,4]],[[5,6],[7,8]]]'))
show(jsondecode('[[[1,2]],[[5,6]]]'))
show(jsondecode('[true,false]'))
show(jsondecode('[true,null]'))
show(jsondecode('[[true],[1]]'))
show(jsondecode('["a",null,""]'))
show(jsondecode('[["a"],["b"]]'))
show(jsondecode('[{"a":1},{"a":2}]'))
show(jsondecode('[{"a":1},{"b":2}]'))
show(jsondecode('[[{"a":1},{"a":2}],[{"a":3},{"a":4}]]'))
show(jsondecode('{"1a":1,"a b":2,"a-b":3,"":4,"for":5}'))
show(jsondecode('{"1a":1,"a-b":3}','makeValidName',false))
show(jsondecode('{"1a":1,"a-b":3}','ReplacementStyle','hex','Prefix','m_'))
show(jsondecode('[NaN,Inf,-Infinity,-Inf]'))
show(jsondecode('"\u00e9"'))
show(jsondecode('{}'))
%% encode-errors
try, jsonencode(@sin); catch err, disp(err.message), end
try, jsonencode(1,'x',true); catch err, disp(err.message), end
try, jsonencode(1,'PrettyPrint','a'); catch err, disp(err.message), end
try, jsonencode(1,2,3); catch err, disp(err.message), end
%% decode-errors
try, jsondecode('{"a":}'); catch err, disp(err.message), end
try, jsondecode(''); catch err, disp(err.message), end
try, jsondecode('[1 2]'); catch err, disp(err.message), end
try, jsondecode('{"a" 1}'); catch err, disp(err.message), end
try, jsondecode('{a:1}'); catch err, disp(err.message), end
try, jsondecode('1 2'); catch err, disp(err.message), end
try, jsondecode('{"a":1 "b"}'); catch err, disp(err.message), end
try, jsondecode('"a'); catch err, disp(err.message), end
try, jsondecode(1); catch err, disp(err.message), end
try, jsondecode('1','x',1); catch err, disp(err.message), end
%% names-that-start-badly
disp(fieldnames(jsondecode('{"@id":1,"$ref":2,"_x":3,"-a":4}'))')
