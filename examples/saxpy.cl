// The source of saxpy.o:
//     clang -O2 -nogpulib --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -fno-ident -c saxpy.cl
__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void saxpy(uint count, float a, global const float *x, global float *y) {
    uint i = 64 * __builtin_amdgcn_workgroup_id_x() + __builtin_amdgcn_workitem_id_x();
    if (i < count)
        y[i] += a * x[i];
}
