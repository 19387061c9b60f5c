#import<ios>
[](int*g,int d){for(int t=g--[4]--;g[d]%2|t%15*9+rand()%4<t;)d="	"[d%t--];g[d]++;}