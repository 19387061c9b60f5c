#import<ios>
[](int*g){for(int t=--g[5];t*126%g[*g="	"[*g%t]]-rand()%9<t;)t--;g[*g]++;}