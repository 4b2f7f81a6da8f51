// Built from frontend/. Holds Lit (BSD-3-Clause) and Material Design Icons (Apache-2.0).
var u3=Object.defineProperty;var Z3=Object.getOwnPropertyDescriptor;var A=(M,V,C,H)=>{for(var L=H>1?void 0:H?Z3(V,C):V,e=M.length-1,r;e>=0;e--)(r=M[e])&&(L=(H?r(V,C,L):r(L))||L);return H&&L&&u3(V,C,L),L};var D2="M12,5A3.5,3.5 0 0,0 8.5,8.5A3.5,3.5 0 0,0 12,12A3.5,3.5 0 0,0 15.5,8.5A3.5,3.5 0 0,0 12,5M12,7A1.5,1.5 0 0,1 13.5,8.5A1.5,1.5 0 0,1 12,10A1.5,1.5 0 0,1 10.5,8.5A1.5,1.5 0 0,1 12,7M5.5,8A2.5,2.5 0 0,0 3,10.5C3,11.44 3.53,12.25 4.29,12.68C4.65,12.88 5.06,13 5.5,13C5.94,13 6.35,12.88 6.71,12.68C7.08,12.47 7.39,12.17 7.62,11.81C6.89,10.86 6.5,9.7 6.5,8.5C6.5,8.41 6.5,8.31 6.5,8.22C6.2,8.08 5.86,8 5.5,8M18.5,8C18.14,8 17.8,8.08 17.5,8.22C17.5,8.31 17.5,8.41 17.5,8.5C17.5,9.7 17.11,10.86 16.38,11.81C16.5,12 16.63,12.15 16.78,12.3C16.94,12.45 17.1,12.58 17.29,12.68C17.65,12.88 18.06,13 18.5,13C18.94,13 19.35,12.88 19.71,12.68C20.47,12.25 21,11.44 21,10.5A2.5,2.5 0 0,0 18.5,8M12,14C9.66,14 5,15.17 5,17.5V19H19V17.5C19,15.17 14.34,14 12,14M4.71,14.55C2.78,14.78 0,15.76 0,17.5V19H3V17.07C3,16.06 3.69,15.22 4.71,14.55M19.29,14.55C20.31,15.22 21,16.06 21,17.07V19H24V17.5C24,15.76 21.22,14.78 19.29,14.55M12,16C13.53,16 15.24,16.5 16.23,17H7.77C8.76,16.5 10.47,16 12,16Z";var N2="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,6A2,2 0 0,0 10,8A2,2 0 0,0 12,10A2,2 0 0,0 14,8A2,2 0 0,0 12,6M12,13C14.67,13 20,14.33 20,17V20H4V17C4,14.33 9.33,13 12,13M12,14.9C9.03,14.9 5.9,16.36 5.9,17V18.1H18.1V17C18.1,16.36 14.97,14.9 12,14.9Z";var Q="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var D1="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var W2="M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z",g1="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z";var I2="M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M21,19V20H3V19L5,17V11C5,7.9 7.03,5.17 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V17L21,19M17,11A5,5 0 0,0 12,6A5,5 0 0,0 7,11V18H17V11M19.75,3.19L18.33,4.61C20.04,6.3 21,8.6 21,11H23C23,8.07 21.84,5.25 19.75,3.19M1,11H3C3,8.6 3.96,6.3 5.67,4.61L4.25,3.19C2.16,5.25 1,8.07 1,11Z";var N1="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z";var U2="M17,18L12,15.82L7,18V5H17M17,3H7A2,2 0 0,0 5,5V21L12,18L19,21V5C19,3.89 18.1,3 17,3Z";var Q2="M6 1V3H5C3.89 3 3 3.89 3 5V19C3 20.1 3.89 21 5 21H11.1C12.36 22.24 14.09 23 16 23C19.87 23 23 19.87 23 16C23 14.09 22.24 12.36 21 11.1V5C21 3.9 20.11 3 19 3H18V1H16V3H8V1M5 5H19V7H5M5 9H19V9.67C18.09 9.24 17.07 9 16 9C12.13 9 9 12.13 9 16C9 17.07 9.24 18.09 9.67 19H5M16 11.15C18.68 11.15 20.85 13.32 20.85 16C20.85 18.68 18.68 20.85 16 20.85C13.32 20.85 11.15 18.68 11.15 16C11.15 13.32 13.32 11.15 16 11.15M15 13V16.69L18.19 18.53L18.94 17.23L16.5 15.82V13Z";var G2="M7,10H12V15H7M19,19H5V8H19M19,3H18V1H16V3H8V1H6V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V5A2,2 0 0,0 19,3Z";var q2="M22,21H2V3H4V19H6V10H10V19H12V6H16V19H18V14H22V21Z";var z2="M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z";var W1="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",K2="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var j2="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var I1="M23 12L20.6 9.2L20.9 5.5L17.3 4.7L15.4 1.5L12 3L8.6 1.5L6.7 4.7L3.1 5.5L3.4 9.2L1 12L3.4 14.8L3.1 18.5L6.7 19.3L8.6 22.5L12 21L15.4 22.5L17.3 19.3L20.9 18.5L20.6 14.8L23 12M18.7 16.9L16 17.5L14.6 19.9L12 18.8L9.4 19.9L8 17.5L5.3 16.9L5.5 14.1L3.7 12L5.5 9.9L5.3 7.1L8 6.5L9.4 4.1L12 5.2L14.6 4.1L16 6.5L18.7 7.1L18.5 9.9L20.3 12L18.5 14.1L18.7 16.9M16.6 7.6L18 9L10 17L6 13L7.4 11.6L10 14.2L16.6 7.6Z";var U1="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var Q1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var Y2="M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var X2="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var G1="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var q1="M4,2A2,2 0 0,0 2,4V16A2,2 0 0,0 4,18H8V21A1,1 0 0,0 9,22H9.5V22C9.75,22 10,21.9 10.2,21.71L13.9,18H20A2,2 0 0,0 22,16V4C22,2.89 21.1,2 20,2H4M4,4H20V16H13.08L10,19.08V16H4V4M12.19,5.5C11.3,5.5 10.59,5.68 10.05,6.04C9.5,6.4 9.22,7 9.27,7.69C0.21,7.69 6.57,7.69 11.24,7.69C11.24,7.41 11.34,7.2 11.5,7.06C11.7,6.92 11.92,6.85 12.19,6.85C12.5,6.85 12.77,6.93 12.95,7.11C13.13,7.28 13.22,7.5 13.22,7.8C13.22,8.08 13.14,8.33 13,8.54C12.83,8.76 12.62,8.94 12.36,9.08C11.84,9.4 11.5,9.68 11.29,9.92C11.1,10.16 11,10.5 11,11H13C13,10.72 13.05,10.5 13.14,10.32C13.23,10.15 13.4,10 13.66,9.85C14.12,9.64 14.5,9.36 14.79,9C15.08,8.63 15.23,8.24 15.23,7.8C15.23,7.1 14.96,6.54 14.42,6.12C13.88,5.71 13.13,5.5 12.19,5.5M11,12V14H13V12H11Z";var J2="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z";var z1="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var C5="M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z";var H5="M12,17.5C14.33,17.5 16.3,16.04 17.11,14H6.89C7.69,16.04 9.67,17.5 12,17.5M8.5,11A1.5,1.5 0 0,0 10,9.5A1.5,1.5 0 0,0 8.5,8A1.5,1.5 0 0,0 7,9.5A1.5,1.5 0 0,0 8.5,11M15.5,11A1.5,1.5 0 0,0 17,9.5A1.5,1.5 0 0,0 15.5,8A1.5,1.5 0 0,0 14,9.5A1.5,1.5 0 0,0 15.5,11M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var V5="M12,1L8,5H11V14H13V5H16M18,23H6C4.89,23 4,22.1 4,21V9A2,2 0 0,1 6,7H9V9H6V21H18V9H15V7H18A2,2 0 0,1 20,9V21A2,2 0 0,1 18,23Z";var L5="M12.36,6L12.76,8H18V14H14.64L14.24,12H7V6H12.36M14,4H5V21H7V14H12.6L13,16H20V6H14.4";var K1="M7,2H17L13.5,9H17L10,22V14H7V2M9,4V12H12V14.66L14,11H10.24L13.76,4H9Z";var e5="M5,19A1,1 0 0,0 6,20H18A1,1 0 0,0 19,19C19,18.79 18.93,18.59 18.82,18.43L13,8.35V4H11V8.35L5.18,18.43C5.07,18.59 5,18.79 5,19M6,22A3,3 0 0,1 3,19C3,18.4 3.18,17.84 3.5,17.37L9,7.81V6A1,1 0 0,1 8,5V4A2,2 0 0,1 10,2H14A2,2 0 0,1 16,4V5A1,1 0 0,1 15,6V7.81L20.5,17.37C20.82,17.84 21,18.4 21,19A3,3 0 0,1 18,22H6M13,16L14.34,14.66L16.27,18H7.73L10.39,13.39L13,16M12.5,12A0.5,0.5 0 0,1 13,12.5A0.5,0.5 0 0,1 12.5,13A0.5,0.5 0 0,1 12,12.5A0.5,0.5 0 0,1 12.5,12Z";var r5="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z";var j1="M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z";var a1="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3";var M5="M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22";var t5="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var i5="M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z";var G="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z";var Y1="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var o5="M10,3L8,5V7H5C3.85,7 3.12,8 3,9L2,19C1.88,20 2.54,21 4,21H20C21.46,21 22.12,20 22,19L21,9C20.88,8 20.06,7 19,7H16V5L14,3H10M10,5H14V7H10V5M11,10H13V13H16V15H13V18H11V15H8V13H11V10Z";var a5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var A1="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z";var A5="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z";var d5="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var X1="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var J1="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var n5="M22.11 21.46L2.39 1.73L1.11 3L6.25 8.14C6.1 8.41 6 8.7 6 9V14.5L9.5 18V21H14.5V18L15.31 17.2L20.84 22.73L22.11 21.46M13.09 16.59L12.67 17H11.33L10.92 16.59L8 13.67V9.89L13.89 15.78L13.09 16.59M12.2 9L10.2 7H14V3H16V7C17 7 18 8 18 9V14.5L17.85 14.65L16 12.8V9.09C16 9.06 15.95 9 15.92 9H12.2M10 6.8L8 4.8V3H10V6.8Z";var p5="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var m5="M13,3A9,9 0 0,0 4,12H1L4.89,15.89L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3Z";var s5="M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M11,7H13V13H11V7M11,15H13V17H11V15Z";var l5="M23,12H17V10L20.39,6H17V4H23V6L19.62,10H23V12M15,16H9V14L12.39,10H9V8H15V10L11.62,14H15V16M7,20H1V18L4.39,14H1V12H7V14L3.62,18H7V20Z";var v5="M4 2V8H2V2H4M2 22V16H4V22H2M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M16 4C20.42 4 24 7.58 24 12C24 16.42 20.42 20 16 20C12.4 20 9.36 17.62 8.35 14.35L6 12L8.35 9.65C9.36 6.38 12.4 4 16 4M16 6C12.69 6 10 8.69 10 12C10 15.31 12.69 18 16 18C19.31 18 22 15.31 22 12C22 8.69 19.31 6 16 6M15 13V8H16.5V12.2L19.5 14L18.68 15.26L15 13Z";var C2="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var x5="M9,16V10H5L12,3L19,10H15V16H9M5,20V18H19V20H5Z";var u5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var H2="M22.61,19L13.53,9.91C14.46,7.57 14,4.81 12.09,2.91C9.79,0.61 6.21,0.4 3.66,2.26L7.5,6.11L6.08,7.5L2.25,3.69C0.39,6.23 0.6,9.82 2.9,12.11C4.76,13.97 7.47,14.46 9.79,13.59L18.9,22.7C19.29,23.09 19.92,23.09 20.31,22.7L22.61,20.4C23,20 23,19.39 22.61,19M19.61,20.59L10.15,11.13C9.54,11.58 8.86,11.85 8.15,11.95C6.79,12.15 5.36,11.74 4.32,10.7C3.37,9.76 2.93,8.5 3,7.26L6.09,10.35L10.33,6.11L7.24,3C8.5,2.95 9.73,3.39 10.68,4.33C11.76,5.41 12.17,6.9 11.92,8.29C11.8,9 11.5,9.66 11.04,10.25L20.5,19.7L19.61,20.59Z";var V2=globalThis,L2=V2.ShadowRoot&&(V2.ShadyCSS===void 0||V2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,g2=Symbol(),Z5=new WeakMap,f1=class{constructor(V,C,H){if(this._$cssResult$=!0,H!==g2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=V,this.t=C}get styleSheet(){let V=this.o,C=this.t;if(L2&&V===void 0){let H=C!==void 0&&C.length===1;H&&(V=Z5.get(C)),V===void 0&&((this.o=V=new CSSStyleSheet).replaceSync(this.cssText),H&&Z5.set(C,V))}return V}toString(){return this.cssText}},c5=M=>new f1(typeof M=="string"?M:M+"",void 0,g2),Z=(M,...V)=>{let C=M.length===1?M[0]:V.reduce((H,L,e)=>H+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[e+1],M[0]);return new f1(C,M,g2)},S5=(M,V)=>{if(L2)M.adoptedStyleSheets=V.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of V){let H=document.createElement("style"),L=V2.litNonce;L!==void 0&&H.setAttribute("nonce",L),H.textContent=C.cssText,M.appendChild(H)}},f2=L2?M=>M:M=>M instanceof CSSStyleSheet?(V=>{let C="";for(let H of V.cssRules)C+=H.cssText;return c5(C)})(M):M;var{is:c3,defineProperty:S3,getOwnPropertyDescriptor:h3,getOwnPropertyNames:g3,getOwnPropertySymbols:f3,getPrototypeOf:O3}=Object,e2=globalThis,h5=e2.trustedTypes,y3=h5?h5.emptyScript:"",k3=e2.reactiveElementPolyfillSupport,O1=(M,V)=>M,y1={toAttribute(M,V){switch(V){case Boolean:M=M?y3:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,V){let C=M;switch(V){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},r2=(M,V)=>!c3(M,V),g5={attribute:!0,type:String,converter:y1,reflect:!1,useDefault:!1,hasChanged:r2};Symbol.metadata??=Symbol("metadata"),e2.litPropertyMetadata??=new WeakMap;var E=class extends HTMLElement{static addInitializer(V){this._$Ei(),(this.l??=[]).push(V)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(V,C=g5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(V)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(V,C),!C.noAccessor){let H=Symbol(),L=this.getPropertyDescriptor(V,H,C);L!==void 0&&S3(this.prototype,V,L)}}static getPropertyDescriptor(V,C,H){let{get:L,set:e}=h3(this.prototype,V)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let i=L?.call(this);e?.call(this,r),this.requestUpdate(V,i,H)},configurable:!0,enumerable:!0}}static getPropertyOptions(V){return this.elementProperties.get(V)??g5}static _$Ei(){if(this.hasOwnProperty(O1("elementProperties")))return;let V=O3(this);V.finalize(),V.l!==void 0&&(this.l=[...V.l]),this.elementProperties=new Map(V.elementProperties)}static finalize(){if(this.hasOwnProperty(O1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(O1("properties"))){let C=this.properties,H=[...g3(C),...f3(C)];for(let L of H)this.createProperty(L,C[L])}let V=this[Symbol.metadata];if(V!==null){let C=litPropertyMetadata.get(V);if(C!==void 0)for(let[H,L]of C)this.elementProperties.set(H,L)}this._$Eh=new Map;for(let[C,H]of this.elementProperties){let L=this._$Eu(C,H);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(V){let C=[];if(Array.isArray(V)){let H=new Set(V.flat(1/0).reverse());for(let L of H)C.unshift(f2(L))}else V!==void 0&&C.push(f2(V));return C}static _$Eu(V,C){let H=C.attribute;return H===!1?void 0:typeof H=="string"?H:typeof V=="string"?V.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(V=>this.enableUpdating=V),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(V=>V(this))}addController(V){(this._$EO??=new Set).add(V),this.renderRoot!==void 0&&this.isConnected&&V.hostConnected?.()}removeController(V){this._$EO?.delete(V)}_$E_(){let V=new Map,C=this.constructor.elementProperties;for(let H of C.keys())this.hasOwnProperty(H)&&(V.set(H,this[H]),delete this[H]);V.size>0&&(this._$Ep=V)}createRenderRoot(){let V=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return S5(V,this.constructor.elementStyles),V}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(V=>V.hostConnected?.())}enableUpdating(V){}disconnectedCallback(){this._$EO?.forEach(V=>V.hostDisconnected?.())}attributeChangedCallback(V,C,H){this._$AK(V,H)}_$ET(V,C){let H=this.constructor.elementProperties.get(V),L=this.constructor._$Eu(V,H);if(L!==void 0&&H.reflect===!0){let e=(H.converter?.toAttribute!==void 0?H.converter:y1).toAttribute(C,H.type);this._$Em=V,e==null?this.removeAttribute(L):this.setAttribute(L,e),this._$Em=null}}_$AK(V,C){let H=this.constructor,L=H._$Eh.get(V);if(L!==void 0&&this._$Em!==L){let e=H.getPropertyOptions(L),r=typeof e.converter=="function"?{fromAttribute:e.converter}:e.converter?.fromAttribute!==void 0?e.converter:y1;this._$Em=L;let i=r.fromAttribute(C,e.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(V,C,H,L=!1,e){if(V!==void 0){let r=this.constructor;if(L===!1&&(e=this[V]),H??=r.getPropertyOptions(V),!((H.hasChanged??r2)(e,C)||H.useDefault&&H.reflect&&e===this._$Ej?.get(V)&&!this.hasAttribute(r._$Eu(V,H))))return;this.C(V,C,H)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(V,C,{useDefault:H,reflect:L,wrapped:e},r){H&&!(this._$Ej??=new Map).has(V)&&(this._$Ej.set(V,r??C??this[V]),e!==!0||r!==void 0)||(this._$AL.has(V)||(this.hasUpdated||H||(C=void 0),this._$AL.set(V,C)),L===!0&&this._$Em!==V&&(this._$Eq??=new Set).add(V))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let V=this.scheduleUpdate();return V!=null&&await V,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,e]of this._$Ep)this[L]=e;this._$Ep=void 0}let H=this.constructor.elementProperties;if(H.size>0)for(let[L,e]of H){let{wrapped:r}=e,i=this[L];r!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,e,i)}}let V=!1,C=this._$AL;try{V=this.shouldUpdate(C),V?(this.willUpdate(C),this._$EO?.forEach(H=>H.hostUpdate?.()),this.update(C)):this._$EM()}catch(H){throw V=!1,this._$EM(),H}V&&this._$AE(C)}willUpdate(V){}_$AE(V){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(V)),this.updated(V)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(V){return!0}update(V){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(V){}firstUpdated(V){}};E.elementStyles=[],E.shadowRootOptions={mode:"open"},E[O1("elementProperties")]=new Map,E[O1("finalized")]=new Map,k3?.({ReactiveElement:E}),(e2.reactiveElementVersions??=[]).push("2.1.2");var y2=globalThis,f5=M=>M,M2=y2.trustedTypes,O5=M2?M2.createPolicy("lit-html",{createHTML:M=>M}):void 0,k2="$lit$",D=`lit$${Math.random().toFixed(9).slice(2)}$`,w2="?"+D,w3=`<${w2}>`,H1=document,w1=()=>H1.createComment(""),b1=M=>M===null||typeof M!="object"&&typeof M!="function",b2=Array.isArray,P5=M=>b2(M)||typeof M?.[Symbol.iterator]=="function",O2=`[ 	
\f\r]`,k1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,y5=/-->/g,k5=/>/g,J=RegExp(`>|${O2}(?:([^\\s"'>=/]+)(${O2}*=${O2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),w5=/'/g,b5=/"/g,T5=/^(?:script|style|textarea|title)$/i,B2=M=>(V,...C)=>({_$litType$:M,strings:V,values:C}),t=B2(1),m0=B2(2),s0=B2(3),N=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),B5=new WeakMap,C1=H1.createTreeWalker(H1,129);function F5(M,V){if(!b2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return O5!==void 0?O5.createHTML(V):V}var R5=(M,V)=>{let C=M.length-1,H=[],L,e=V===2?"<svg>":V===3?"<math>":"",r=k1;for(let i=0;i<C;i++){let o=M[i],p,d,n=-1,m=0;for(;m<o.length&&(r.lastIndex=m,d=r.exec(o),d!==null);)m=r.lastIndex,r===k1?d[1]==="!--"?r=y5:d[1]!==void 0?r=k5:d[2]!==void 0?(T5.test(d[2])&&(L=RegExp("</"+d[2],"g")),r=J):d[3]!==void 0&&(r=J):r===J?d[0]===">"?(r=L??k1,n=-1):d[1]===void 0?n=-2:(n=r.lastIndex-d[2].length,p=d[1],r=d[3]===void 0?J:d[3]==='"'?b5:w5):r===b5||r===w5?r=J:r===y5||r===k5?r=k1:(r=J,L=void 0);let l=r===J&&M[i+1].startsWith("/>")?" ":"";e+=r===k1?o+w3:n>=0?(H.push(p),o.slice(0,n)+k2+o.slice(n)+D+l):o+D+(n===-2?i:l)}return[F5(M,e+(M[C]||"<?>")+(V===2?"</svg>":V===3?"</math>":"")),H]},B1=class M{constructor({strings:V,_$litType$:C},H){let L;this.parts=[];let e=0,r=0,i=V.length-1,o=this.parts,[p,d]=R5(V,C);if(this.el=M.createElement(p,H),C1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(L=C1.nextNode())!==null&&o.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let n of L.getAttributeNames())if(n.endsWith(k2)){let m=d[r++],l=L.getAttribute(n).split(D),f=/([.?@])?(.*)/.exec(m);o.push({type:1,index:e,name:f[2],strings:l,ctor:f[1]==="."?i2:f[1]==="?"?o2:f[1]==="@"?a2:L1}),L.removeAttribute(n)}else n.startsWith(D)&&(o.push({type:6,index:e}),L.removeAttribute(n));if(T5.test(L.tagName)){let n=L.textContent.split(D),m=n.length-1;if(m>0){L.textContent=M2?M2.emptyScript:"";for(let l=0;l<m;l++)L.append(n[l],w1()),C1.nextNode(),o.push({type:2,index:++e});L.append(n[m],w1())}}}else if(L.nodeType===8)if(L.data===w2)o.push({type:2,index:e});else{let n=-1;for(;(n=L.data.indexOf(D,n+1))!==-1;)o.push({type:7,index:e}),n+=D.length-1}e++}}static createElement(V,C){let H=H1.createElement("template");return H.innerHTML=V,H}};function V1(M,V,C=M,H){if(V===N)return V;let L=H!==void 0?C._$Co?.[H]:C._$Cl,e=b1(V)?void 0:V._$litDirective$;return L?.constructor!==e&&(L?._$AO?.(!1),e===void 0?L=void 0:(L=new e(M),L._$AT(M,C,H)),H!==void 0?(C._$Co??=[])[H]=L:C._$Cl=L),L!==void 0&&(V=V1(M,L._$AS(M,V.values),L,H)),V}var t2=class{constructor(V,C){this._$AV=[],this._$AN=void 0,this._$AD=V,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(V){let{el:{content:C},parts:H}=this._$AD,L=(V?.creationScope??H1).importNode(C,!0);C1.currentNode=L;let e=C1.nextNode(),r=0,i=0,o=H[0];for(;o!==void 0;){if(r===o.index){let p;o.type===2?p=new d1(e,e.nextSibling,this,V):o.type===1?p=new o.ctor(e,o.name,o.strings,this,V):o.type===6&&(p=new A2(e,this,V)),this._$AV.push(p),o=H[++i]}r!==o?.index&&(e=C1.nextNode(),r++)}return C1.currentNode=H1,L}p(V){let C=0;for(let H of this._$AV)H!==void 0&&(H.strings!==void 0?(H._$AI(V,H,C),C+=H.strings.length-2):H._$AI(V[C])),C++}},d1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(V,C,H,L){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=V,this._$AB=C,this._$AM=H,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let V=this._$AA.parentNode,C=this._$AM;return C!==void 0&&V?.nodeType===11&&(V=C.parentNode),V}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(V,C=this){V=V1(this,V,C),b1(V)?V===a||V==null||V===""?(this._$AH!==a&&this._$AR(),this._$AH=a):V!==this._$AH&&V!==N&&this._(V):V._$litType$!==void 0?this.$(V):V.nodeType!==void 0?this.T(V):P5(V)?this.k(V):this._(V)}O(V){return this._$AA.parentNode.insertBefore(V,this._$AB)}T(V){this._$AH!==V&&(this._$AR(),this._$AH=this.O(V))}_(V){this._$AH!==a&&b1(this._$AH)?this._$AA.nextSibling.data=V:this.T(H1.createTextNode(V)),this._$AH=V}$(V){let{values:C,_$litType$:H}=V,L=typeof H=="number"?this._$AC(V):(H.el===void 0&&(H.el=B1.createElement(F5(H.h,H.h[0]),this.options)),H);if(this._$AH?._$AD===L)this._$AH.p(C);else{let e=new t2(L,this),r=e.u(this.options);e.p(C),this.T(r),this._$AH=e}}_$AC(V){let C=B5.get(V.strings);return C===void 0&&B5.set(V.strings,C=new B1(V)),C}k(V){b2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,H,L=0;for(let e of V)L===C.length?C.push(H=new M(this.O(w1()),this.O(w1()),this,this.options)):H=C[L],H._$AI(e),L++;L<C.length&&(this._$AR(H&&H._$AB.nextSibling,L),C.length=L)}_$AR(V=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);V!==this._$AB;){let H=f5(V).nextSibling;f5(V).remove(),V=H}}setConnected(V){this._$AM===void 0&&(this._$Cv=V,this._$AP?.(V))}},L1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(V,C,H,L,e){this.type=1,this._$AH=a,this._$AN=void 0,this.element=V,this.name=C,this._$AM=L,this.options=e,H.length>2||H[0]!==""||H[1]!==""?(this._$AH=Array(H.length-1).fill(new String),this.strings=H):this._$AH=a}_$AI(V,C=this,H,L){let e=this.strings,r=!1;if(e===void 0)V=V1(this,V,C,0),r=!b1(V)||V!==this._$AH&&V!==N,r&&(this._$AH=V);else{let i=V,o,p;for(V=e[0],o=0;o<e.length-1;o++)p=V1(this,i[H+o],C,o),p===N&&(p=this._$AH[o]),r||=!b1(p)||p!==this._$AH[o],p===a?V=a:V!==a&&(V+=(p??"")+e[o+1]),this._$AH[o]=p}r&&!L&&this.j(V)}j(V){V===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,V??"")}},i2=class extends L1{constructor(){super(...arguments),this.type=3}j(V){this.element[this.name]=V===a?void 0:V}},o2=class extends L1{constructor(){super(...arguments),this.type=4}j(V){this.element.toggleAttribute(this.name,!!V&&V!==a)}},a2=class extends L1{constructor(V,C,H,L,e){super(V,C,H,L,e),this.type=5}_$AI(V,C=this){if((V=V1(this,V,C,0)??a)===N)return;let H=this._$AH,L=V===a&&H!==a||V.capture!==H.capture||V.once!==H.once||V.passive!==H.passive,e=V!==a&&(H===a||L);L&&this.element.removeEventListener(this.name,this,H),e&&this.element.addEventListener(this.name,this,V),this._$AH=V}handleEvent(V){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,V):this._$AH.handleEvent(V)}},A2=class{constructor(V,C,H){this.element=V,this.type=6,this._$AN=void 0,this._$AM=C,this.options=H}get _$AU(){return this._$AM._$AU}_$AI(V){V1(this,V)}},_5={M:k2,P:D,A:w2,C:1,L:R5,R:t2,D:P5,V:V1,I:d1,H:L1,N:o2,U:a2,B:i2,F:A2},b3=y2.litHtmlPolyfillSupport;b3?.(B1,d1),(y2.litHtmlVersions??=[]).push("3.3.3");var $5=(M,V,C)=>{let H=C?.renderBefore??V,L=H._$litPart$;if(L===void 0){let e=C?.renderBefore??null;H._$litPart$=L=new d1(V.insertBefore(w1(),e),e,void 0,C??{})}return L._$AI(M),L};var P2=globalThis,_=class extends E{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let V=super.createRenderRoot();return this.renderOptions.renderBefore??=V.firstChild,V}update(V){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(V),this._$Do=$5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return N}};_._$litElement$=!0,_.finalized=!0,P2.litElementHydrateSupport?.({LitElement:_});var B3=P2.litElementPolyfillSupport;B3?.({LitElement:_});(P2.litElementVersions??=[]).push("4.2.2");var P3={attribute:!0,type:String,converter:y1,reflect:!1,hasChanged:r2},T3=(M=P3,V,C)=>{let{kind:H,metadata:L}=C,e=globalThis.litPropertyMetadata.get(L);if(e===void 0&&globalThis.litPropertyMetadata.set(L,e=new Map),H==="setter"&&((M=Object.create(M)).wrapped=!0),e.set(C.name,M),H==="accessor"){let{name:r}=C;return{set(i){let o=V.get.call(this);V.set.call(this,i),this.requestUpdate(r,o,M,!0,i)},init(i){return i!==void 0&&this.C(r,void 0,M,i),i}}}if(H==="setter"){let{name:r}=C;return function(i){let o=this[r];V.call(this,i),this.requestUpdate(r,o,M,!0,i)}}throw Error("Unsupported decorator location: "+H)};function c(M){return(V,C)=>typeof C=="object"?T3(M,V,C):((H,L,e)=>{let r=L.hasOwnProperty(e);return L.constructor.createProperty(e,H),r?Object.getOwnPropertyDescriptor(L,e):void 0})(M,V,C)}function s(M){return c({...M,state:!0,attribute:!1})}var e1=(M,V,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof V!="object"&&Object.defineProperty(M,V,C),C);function n1(M,V){return(C,H,L)=>{let e=r=>r.renderRoot?.querySelector(M)??null;if(V){let{get:r,set:i}=typeof H=="object"?C:L??(()=>{let o=Symbol();return{get(){return this[o]},set(p){this[o]=p}}})();return e1(C,H,{get(){let o=r.call(this);return o===void 0&&(o=e(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return e1(C,H,{get(){return e(this)}})}}var E5={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},d2=M=>(...V)=>({_$litDirective$:M,values:V}),p1=class{constructor(V){}get _$AU(){return this._$AM._$AU}_$AT(V,C,H){this._$Ct=V,this._$AM=C,this._$Ci=H}_$AS(V,C){return this.update(V,C)}update(V,C){return this.render(...C)}};var{I:F3}=_5,D5=M=>M;var N5=()=>document.createComment(""),m1=(M,V,C)=>{let H=M._$AA.parentNode,L=V===void 0?M._$AB:V._$AA;if(C===void 0){let e=H.insertBefore(N5(),L),r=H.insertBefore(N5(),L);C=new F3(e,r,M,M.options)}else{let e=C._$AB.nextSibling,r=C._$AM,i=r!==M;if(i){let o;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(o=M._$AU)!==r._$AU&&C._$AP(o)}if(e!==L||i){let o=C._$AA;for(;o!==e;){let p=D5(o).nextSibling;D5(H).insertBefore(o,L),o=p}}}return C},q=(M,V,C=M)=>(M._$AI(V,C),M),R3={},n2=(M,V=R3)=>M._$AH=V,W5=M=>M._$AH,p2=M=>{M._$AR(),M._$AA.remove()};var I5=(M,V,C)=>{let H=new Map;for(let L=V;L<=C;L++)H.set(M[L],L);return H},B=d2(class extends p1{constructor(M){if(super(M),M.type!==E5.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,V,C){let H;C===void 0?C=V:V!==void 0&&(H=V);let L=[],e=[],r=0;for(let i of M)L[r]=H?H(i,r):r,e[r]=C(i,r),r++;return{values:e,keys:L}}render(M,V,C){return this.dt(M,V,C).values}update(M,[V,C,H]){let L=W5(M),{values:e,keys:r}=this.dt(V,C,H);if(!Array.isArray(L))return this.ut=r,e;let i=this.ut??=[],o=[],p,d,n=0,m=L.length-1,l=0,f=e.length-1;for(;n<=m&&l<=f;)if(L[n]===null)n++;else if(L[m]===null)m--;else if(i[n]===r[l])o[l]=q(L[n],e[l]),n++,l++;else if(i[m]===r[f])o[f]=q(L[m],e[f]),m--,f--;else if(i[n]===r[f])o[f]=q(L[n],e[f]),m1(M,o[f+1],L[n]),n++,f--;else if(i[m]===r[l])o[l]=q(L[m],e[l]),m1(M,L[n],L[m]),m--,l++;else if(p===void 0&&(p=I5(r,l,f),d=I5(i,n,m)),p.has(i[n]))if(p.has(i[m])){let w=d.get(r[l]),h1=w!==void 0?L[w]:null;if(h1===null){let o1=m1(M,L[n]);q(o1,e[l]),o[l]=o1}else o[l]=q(h1,e[l]),m1(M,L[n],h1),L[w]=null;l++}else p2(L[m]),m--;else p2(L[n]),n++;for(;l<=f;){let w=m1(M,o[f+1]);q(w,e[l]),o[l++]=w}for(;n<=m;){let w=L[n++];w!==null&&p2(w)}return this.ut=r,n2(M,o),N}});var v=M=>V=>{customElements.get(M)||customElements.define(M,V)},u=M=>t`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${M}></path></svg>`,T=(M,V,C)=>t`<button
type="button"
class="round"
aria-label=${V}
title=${V}
aria-disabled=${!C}
@click=${()=>C&&C()}
>
${u(M)}
</button>`,O=(M,V,C,H="")=>t`<button type="button" class=${H} data-acts-on=${M} @click=${C}>
${V}
</button>`,P1=(M,V,C,H)=>t`<button
type="button"
class="round"
aria-label=${C}
title=${C}
data-acts-on=${M}
@click=${H}
>
${u(V)}
</button>`,P=(M,V)=>t`<label><span class="quiet">${M}</span>${V}</label>`,k=(M,V="plain",C)=>t`<span class="chip ${V}">${C?u(C):a}${M}</span>`,y=(M,V,C,H=a)=>t`<div class="notice ${M}" role=${M==="bad"?"alert":"note"}>
${u(V)}<span class="text grow">${C}</span>${H}
</div>`,m2=(M,V,C)=>t`<button
class="switch"
role="switch"
aria-label=${M}
aria-checked=${V}
data-acts-on=${M}
@click=${()=>C(!V)}
></button>`,s1=(M,V,C,H)=>t`<div class="choices" role="group" aria-label=${M}>
${V.map(([L,e,r])=>t`<button aria-pressed=${L===C} @click=${()=>H(L)}>
${e}${r?t` <small>${r}</small>`:a}
</button>`)}
</div>`,z=(M,V)=>M.map(([C,H])=>t`<option value=${C} ?selected=${C===V}>${H}</option>`),W=M=>t`<dl>
${M.filter(([,V])=>V).map(([V,C])=>t`<dt>${V}</dt>
<dd class="text">${C}</dd>`)}
</dl>`,h=(...M)=>M.filter(Boolean).join(" \xB7 "),$=M=>M.target.value;var S=class{constructor(V,C,H,L=()=>({})){this.host=V;this.command=C;this.topics=H;this.fields=L;this.running=!1;this.stale=!1;V.addController(this)}get isLoading(){return this.running}hostConnected(){this.host.requestUpdate()}hostUpdate(){this.home!==this.host.home&&(this.hostDisconnected(),this.home=this.host.home,this.unlisten=this.home.listen(V=>{V.some(C=>C==="everything"||this.topics.includes(C))&&this.refresh()})),this.asked!==JSON.stringify(this.fields())&&this.refresh()}hostDisconnected(){this.unlisten?.(),this.home=this.asked=void 0}async refresh(){if(this.stale=!0,!this.running){for(this.running=!0;this.stale;){this.stale=!1;let V=this.fields();this.asked=JSON.stringify(V);try{this.value=V?await this.host.home.ask(this.command,V):void 0,this.failure=void 0}catch(C){this.failure=await this.host.home.explain(C)}this.host.requestUpdate()}this.running=!1}}};var U5=Z`
button,
input,
select,
textarea {
font: inherit;
color: inherit;
}
button,
.button {
display: inline-flex;
flex: none;
align-items: center;
justify-content: center;
gap: 6px;
min-height: 40px;
max-width: 100%;
padding: 0 16px;
border: 1px solid var(--line);
border-radius: 20px;
background: none;
color: var(--accent);
font-weight: 500;
text-decoration: none;
cursor: pointer;
}
button:hover,
.button:hover {
background: var(--wash);
}
:host([aria-busy]) button {
cursor: progress;
opacity: 0.6;
}
button[aria-disabled="true"]:not([data-acts-on]) {
opacity: 0.35;
background: none;
cursor: default;
}
button.danger {
--accent: color-mix(in srgb, var(--error-color) 80%, var(--ink));
}
button.main {
border-color: transparent;
background: var(--accent);
color: var(--card);
}
.flat,
button.flat {
border-color: transparent;
padding: 0 10px;
}
button.round {
width: 40px;
padding: 0;
border: none;
color: var(--quiet);
}
button.item {
display: flex;
align-items: flex-start;
gap: 12px;
width: calc(100% + 16px);
max-width: none;
margin: 0 -8px;
padding: 10px 8px;
border: none;
border-radius: 8px;
color: inherit;
font-weight: inherit;
text-align: start;
}
button.item[aria-pressed="true"] {
background: color-mix(in srgb, var(--primary-color) 12%, transparent);
}
button.switch {
position: relative;
width: 48px;
padding: 0;
border: none;
background: none;
}
.switch::before,
.switch::after {
content: "";
position: absolute;
border-radius: 12px;
transition: 0.15s;
}
.switch::before {
inset: 8px 2px;
background: color-mix(in srgb, var(--quiet) 55%, var(--card));
}
.switch::after {
top: 11px;
left: 5px;
width: 18px;
height: 18px;
background: var(--card);
}
.switch[aria-checked="true"]::before {
background: var(--accent);
}
.switch[aria-checked="true"]::after {
left: 25px;
}
.choices {
display: flex;
flex-wrap: wrap;
gap: 6px;
}
@container (max-width: 500px) {
.choices {
flex-wrap: nowrap;
overflow-x: auto;
margin: -4px -16px;
padding: 4px 16px;
scrollbar-width: none;
}
}
.choices button {
min-height: 34px;
padding: 0 12px;
color: var(--quiet);
font-weight: 400;
}
.choices [aria-pressed="true"] {
border-color: var(--accent);
background: color-mix(in srgb, var(--primary-color) 12%, transparent);
color: var(--ink);
}
label {
display: flex;
flex-direction: column;
gap: 4px;
}
input,
select,
textarea {
min-width: 0;
min-height: 40px;
padding: 8px 12px;
border: 1px solid color-mix(in srgb, var(--quiet) 50%, transparent);
border-radius: 8px;
background: var(--card); /* A phone zooms in on anything smaller. */
font-size: max(1em, 16px);
}
label.check {
flex-direction: row;
align-items: center;
gap: 12px;
}
label.check input {
flex: none;
width: 20px;
accent-color: var(--accent);
}
select {
padding-inline-end: 32px;
appearance: none;
text-overflow: ellipsis;
background:
linear-gradient(45deg, transparent 50%, var(--quiet) 0) right 17px center / 5px 5px no-repeat,
linear-gradient(-45deg, transparent 50%, var(--quiet) 0) right 12px center / 5px 5px no-repeat
var(--card);
}
:is(input, select, textarea):focus-visible {
outline-offset: -1px;
}
textarea {
resize: vertical;
}
progress {
width: 100%;
accent-color: var(--accent);
}
`;var Q5=Z`
:host {
--ink: var(--primary-text-color);
--quiet: var(--secondary-text-color);
--line: var(--divider-color);
--card: var(--card-background-color);
/* Mixed with the text's colour, it is readable on light and on dark. */
--accent: color-mix(in srgb, var(--primary-color) 72%, var(--ink));
--wash: color-mix(in srgb, var(--ink) 6%, transparent);
--radius: var(--ha-card-border-radius, 12px);
}
`,_3=Z`
* {
box-sizing: border-box;
}
:host {
display: block;
min-width: 0;
scroll-margin-top: 72px;
}
h1,
h2,
h3,
p,
ul,
ol,
dl,
dd,
pre,
figure {
margin: 0;
padding: 0;
}
h2 {
font-size: 1.2em;
font-weight: 500;
}
h3,
strong {
font-size: 1em;
font-weight: 500;
}
ul,
ol {
list-style: none;
}
a {
color: var(--accent);
}
:focus-visible {
outline: 2px solid var(--accent);
outline-offset: 2px;
}
[tabindex="-1"]:focus {
outline: none;
}
.card,
.stack {
display: flex;
flex-direction: column;
gap: 16px;
min-width: 0;
}
.card {
gap: 12px;
padding: 16px;
border: 1px solid var(--line);
border-radius: var(--radius);
background: var(--card);
}
.columns {
display: grid;
gap: 16px;
align-items: start;
grid-template-columns: minmax(0, 1fr);
}
@container (min-width: 820px) {
.card {
padding: 20px;
}
.columns {
grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}
}
.row {
display: flex;
align-items: center;
gap: 8px;
}
.wrap {
flex-wrap: wrap;
}
.end {
justify-content: flex-end;
}
.row > h2 + .round,
.row > h2 + .round + .round {
margin-block: -8px;
}
.grow {
flex: 1;
min-width: 0;
}
.quiet {
color: var(--quiet);
font-size: 0.93em;
}
.text {
white-space: pre-line;
overflow-wrap: anywhere;
unicode-bidi: plaintext;
}
.clamp {
display: -webkit-box;
-webkit-box-orient: vertical;
-webkit-line-clamp: 3;
overflow: hidden;
}
.block {
display: block;
}
.icon {
flex: none;
width: 20px;
height: 20px;
fill: currentColor;
}
.list > li {
padding: 10px 0;
}
.list > li + li {
border-top: 1px solid var(--line);
}
.list > li:last-child {
padding-bottom: 0;
}
.list > li:first-child {
padding-top: 0;
}
dl {
display: grid;
grid-template-columns: fit-content(40%) minmax(0, 1fr);
gap: 6px 16px;
}
dt {
color: var(--quiet);
overflow-wrap: break-word;
}
pre {
padding: 12px;
border-radius: 8px;
background: var(--wash);
font:
0.9em/1.5 ui-monospace,
monospace;
white-space: pre-wrap;
overflow-wrap: anywhere;
}
summary {
padding: 8px 0;
cursor: pointer;
color: var(--accent);
font-weight: 500;
}
.pager {
display: flex;
align-items: center;
justify-content: flex-end;
gap: 4px;
}
`,$3=Z`
.plain {
--tone: var(--quiet);
}
.accent {
--tone: var(--primary-color);
}
.good {
--tone: var(--success-color);
}
.careful {
--tone: var(--warning-color);
}
.bad {
--tone: var(--error-color);
}
.chip,
.badge,
.notice {
background: color-mix(in srgb, var(--tone) 13%, transparent);
}
.chip,
.badge,
.notice > .icon {
color: color-mix(in srgb, var(--tone) 55%, var(--ink));
}
.chip {
display: inline-flex;
flex: none;
align-items: center;
gap: 3px;
max-width: 100%;
padding: 1px 8px;
border-radius: 10px;
font-size: 0.86em;
overflow-wrap: anywhere;
}
.chip .icon {
width: 13px;
height: 13px;
}
.badge {
display: grid;
flex: none;
place-items: center;
width: 32px;
height: 32px;
border-radius: 50%;
}
.badge .icon {
width: 18px;
height: 18px;
}
.notice {
display: flex;
flex-wrap: wrap;
align-items: center;
gap: 4px 12px;
padding: 10px 14px;
border-radius: var(--radius);
}
.notice .text {
flex-basis: 60%;
}
.empty {
display: flex;
flex-direction: column;
align-items: center;
gap: 6px;
padding: 20px 8px;
text-align: center;
}
.empty .icon {
width: 36px;
height: 36px;
color: var(--quiet);
opacity: 0.6;
}
.empty p {
max-width: 32em;
color: var(--quiet);
}
.legend {
display: flex;
flex-wrap: wrap;
align-items: center;
gap: 4px 16px;
color: var(--quiet);
font-size: 0.86em;
}
.legend i {
display: inline-block;
width: 10px;
height: 10px;
margin-inline-end: 6px;
}
.loading {
height: 72px;
border-radius: 8px;
background: var(--wash);
animation: breathe 1s infinite alternate;
}
@keyframes breathe {
from {
opacity: 0;
}
}
@media (prefers-reduced-motion) {
*,
::before,
::after {
animation: none !important;
transition: none !important;
}
}
`,g=[_3,U5,$3];var x=class extends _{constructor(){super(...arguments);this.busy=!1}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.home.frame.taps.forget(this.renderRoot)}update(C){this.isConnected&&this.home.frame.taps.willDraw(this.renderRoot),super.update(C)}get words(){return this.home.words}say(C,H){return this.home.words.say(C,H)}async attempt(C,H){if(!this.busy){this.busy=!0,this.setAttribute("aria-busy","true");try{await H()}catch(L){this.failed(await this.home.explain(L))}this.removeAttribute("aria-busy"),this.busy=!1,this.home.changed(C)}}failed(C){this.home.frame.toast(C)}result(C,H){if(C.failure){let L=t`<button @click=${()=>C.refresh()}>${this.say("retry")}</button>`;return y("bad",Q,C.failure,L)}return C.value===void 0?t`<div class="loading" role="status" aria-label=${this.say("loading")}></div>`:H(C.value)}empty(C,H,L){return t`<div class="empty">
${u(C)}<strong>${this.say(H)}</strong>
<p>${L}</p>
</div>`}pager(C,H,L,e){if(!C&&L<=H)return a;if(C>=L)return queueMicrotask(()=>e(Math.max(0,Math.ceil(L/H)-1)*H)),a;let r=Math.min(C+H,L),i=o=>()=>{e(o),this.getBoundingClientRect().top<0&&this.scrollIntoView()};return t`<div class="pager">
<span class="quiet" aria-live="polite">
${this.say("page",{from:C+1,to:r,total:L})}
</span>
${T(U1,this.say("previous"),C>0&&i(C-H))}
${T(Q1,this.say("next"),r<L&&i(C+H))}
</div>`}};x.styles=g,A([c({attribute:!1})],x.prototype,"home",2),A([s()],x.prototype,"busy",2);var T2={today:"Today",yesterday:"Yesterday",tomorrow:"Tomorrow",moment:"{day}, {time}",times:"once|{count} times",days:"{count} days",said:"{speaker}: {text}",quoted:"\u201C{text}\u201D",page:"{from}\u2013{to} of {total}",previous:"Previous page",next:"Next page",all:"All",show:"Show",menu:"Open the sidebar",loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",save:"Save",edit:"Edit",edit_this:"Edit: {name}",delete:"Delete",private:"Private",household:"The whole household",someone:"someone",one_a_line:"{name} (one on each line)",sample:"Sample week: the residents, their memories and their past days are made up, to show what the panel does.",undo:"Undo",undone:"Undone.",show_all:"Show all",show_less:"Show less",draft_kept:"Not saved yet. Open the form again to finish what you wrote.",help:"Help","error.unauthorized":"Only an administrator may do this.","error.connection":"Home Assistant did not answer. Check your connection, then try again.","error.starting":"Keepsake has not started yet. Give it a moment, or look under Settings \u2192 Devices & services.","error.unknown":"Something went wrong. Try again, and if it keeps happening, look under Settings \u2192 System \u2192 Logs.","tab.today":"Today","tab.memory":"Memory","tab.decisions":"Decisions","tab.learning":"Learning","tab.why":"Why?","tab.reminders":"Reminders","today.waiting":"A proposal is waiting for your decision.|{count} proposals are waiting for your decision.","today.review":"Review","today.paused":"Keepsake is paused. It answers when you speak to it, and does nothing else on its own.","today.resume":"Resume","today.pause":"Pause Keepsake","today.pause_help":"Holds back check-ups, briefings and the weekly review. Safety alerts still go out.","today.on_hold":"Paused","today.findings":"Worth a look","today.not_checked":"Not checked yet","today.no_findings":"All is well","today.no_findings_next":"An open door, a low battery or a silent device would show up here.","today.snooze":"Snooze a day","today.mute":"Never tell me","today.mutes":"Muted","today.muted":"Until you undo it","today.muted_until":"Ends: {when}","today.unmute":"Unmute","today.briefing":"The last briefing","today.briefing_not_kept":"Its text isn't kept here, because it was private or something has been forgotten since.","today.no_briefing":"No briefing yet","today.no_briefing_next":"It sums up the day each evening. An administrator can choose its time in Keepsake's options.","today.next":"Coming up","today.search":"Search by meaning","today.downloading":"Downloading: {done} of {total} MB","today.indexing":"Reading memories: {done} of {total}","today.day_before":"The day before","today.day_after":"The day after","today.no_entries":"Nothing here","today.no_entries_next":"Conversations and changes around the house appear here as they happen. Say something to Assist, or look at another day.","today.not_checked_next":"Keepsake has not looked over the whole house since it started, so it can't say yet whether all is well.","today.snoozed":"Snoozed for a day: {name}","today.muted_now":"Muted: {name}","today.unmuted":"No longer muted: {name}","today.quiet":"Quiet hours","today.no_quiet":"None","today.quiet_now":"Quiet hours last until {end}. Alerts that aren't urgent wait until then.","today.pick_day":"Choose a day","encoder.ready":"On. Memories are found even when you use other words.","encoder.loading":"Getting ready. Until then, search goes by the words you use.","encoder.off":"Off, so search goes by the words you use. Switch it on in Keepsake's options.","encoder.failed":"Not working at the moment, so search goes by the words you use. Settings \u2192 Repairs says why.","written_by.model":"Worded by the model","written_by.template":"Written without a model","severity.info":"For your information","severity.notice":"Notice","severity.warning":"Warning","severity.critical":"Urgent","job.briefing":"Evening briefing","job.prebriefing":"Check-up of the house","job.discovery":"Look for new devices","job.weekly_compile":"Weekly review","job.weekly_report":"Weekly report","job.digest":"Sum up the conversations","job.morning_briefing":"Morning briefing","kind.event":"House","kind.interaction":"Conversations","kind.memory":"Notes","kind.error":"Problems","memory.heading":"What Keepsake remembers","memory.search":"Search memories","memory.search_hint":"Search in your own words","memory.whose":"Who sees it","memory.mine_and_shared":"Mine and shared","memory.mine":"Private to me","memory.private_to":"Private to {name}","memory.someone_elses":"These are private to {name}. You can see them because you are an administrator.","memory.kind":"Kind","memory.add":"Add","memory.add_heading":"Add a memory","memory.edit_heading":"Correct this memory","memory.edit_help":"The old wording stays in its history.","memory.edit_owner_help":"The old wording stays in its history. If you change who sees it, that goes for every earlier wording too.","memory.text":"What to remember","memory.until":"True until (optional)","memory.none":"Nothing remembered yet","memory.none_next":"Tell Assist \u201CRemember that the spare key is in the shed\u201D, or choose Add.","memory.no_match":"Nothing found","memory.no_match_next":"Try other words, or widen the filters.","memory.source":"Came from","memory.sources":"Made from","memory.earlier":"Earlier wordings","memory.when":"When","memory.inferred":"Inferred","memory.inferred_help":"Nobody said this outright. Edit or forget it if it is wrong.","memory.repeated":"Said again","memory.faded":"Faded","memory.vital":"Vital","memory.vital_help":"Vital: the assistant always has it in mind, like an allergy","saved.marked":"Saved.","memory.faded_help":"It is left out of conversations until it comes up again.","memory.expires":"True until","memory.expired":"Expired","memory.tags":"Tags","memory.forget":"Forget","memory.forget_ask":"Forget this for good?","memory.forget_help":"Its earlier wordings, the words it came from and whatever was made from it are erased too. This cannot be undone.","memory.forget_done":"Forgotten.","memory.share":"Share","memory.share_ask":"Share this with the household?","memory.share_help":"Everyone at home will see it, and it may be said aloud or in a group chat.","memory.share_done":"Shared with the household.","memory.corrected":"Corrected since","saved.created":"Remembered.","saved.reinforced":"Keepsake knew that already.","saved.replaced":"Corrected.","saved.moved":"Changed who sees it.","saved.unchanged":"Nothing was changed.","bank.facts":"Fact","bank.preferences":"Preference","bank.goals":"Goal","bank.experience":"Experience","bank.emotions":"Feeling","bank.sessions":"Summary of a day","bank.history":"Conversation","bank.versions":"Change to Keepsake","banks.facts":"Facts","banks.preferences":"Preferences","banks.goals":"Goals","banks.experience":"Experience","banks.emotions":"Feelings","banks.sessions":"Days","banks.history":"Conversations","banks.versions":"Changes","source.action":"An action","source.assist":"Assist","source.satellite":"Voice","source.phone":"Phone","source.telegram":"Telegram","source.conversation":"Conversation","source.panel":"This panel","source.import":"An import","source.by_hand":"Written by hand","source.sample":"Sample","source.caretaker":"Check-up of the house","source.weekly_compile":"Weekly review","source.todo":"The to-do list","source.procedure":"A task that worked","source.talk":"Picked up in conversation","source.digest":"The day's conversations","source.settings":"Keepsake's options","source.file":"A memory file","source.permear":"PERMEAR","field.name":"Name","field.mission":"Mission","field.tone":"Tone","field.values":"Values","field.behavior_rules":"Rules of behaviour","field.response_style":"Likes answers","field.interests":"Interests","field.observed_patterns":"Patterns","field.detected_patterns":"Patterns","field.pending_items":"Open matters","field.automation_suggestions":"Suggestions","field.priority":"Priority","field.status":"Status","field.due":"Due","field.progress":"Progress","field.problem":"Problem","field.solution":"Solution","field.root_cause":"Cause","field.applies_to":"Applies to","field.feeling":"Feeling","field.intensity":"Strength, of 10","field.trigger":"Brought on by","field.quote":"In their words","field.habits":"Habits","priority.P0":"Urgent","priority.P1":"Normal","priority.P2":"Some day","status.open":"Open","status.done":"Done","status.dropped":"Dropped","persona.heading":"The assistant's persona","persona.guidelines":"House rules, from guidelines.json","profile.heading":"About {name}","profile.none":"Nothing yet. The weekly review fills this in from conversations, or you can with the pencil.","profile.no_person":"Keepsake doesn't know who you are","profile.no_person_next":"For private memories and a profile, your login needs a person. An administrator links them under Settings \u2192 People.","transfer.heading":"Export and import","transfer.help":"An export holds the household's memories and your own. An import takes text, Markdown, CSV or JSON, and goes to the whole household. To keep it to yourself, first choose \u201CPrivate to me\u201D above the list.","transfer.help_person":"An export holds the household's memories and those of {name}. An import takes text, Markdown, CSV or JSON, and will be private to {name}.","transfer.export":"Export","transfer.import":"Import","transfer.importing":"Importing\u2026","transfer.imported":"Imported {imported}, skipped {skipped}.","transfer.too_large":"That file is larger than 50 MB. Split it, and import the parts.","transfer.went_to":"They are private to {name}, except any that name another owner.","transfer.split":"For the household: {shared}. Private: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Not found under Settings \u2192 People: {names}.","skipped.known":"Already known","skipped.empty":"Without any text","skipped.secret":"Holding a password, a code or a card number","skipped.unknown_person":"For a person who doesn't exist here","skipped.no_owner":"Private, but with no single owner","skipped.emotions_off":"Feelings, which are switched off","skipped.emotion_needs_person":"Feelings that name no person","decisions.admins_only":"Administrators decide","decisions.admins_only_next":"You can still ask Assist for an automation. An administrator is then asked to approve it.","decisions.none":"Nothing is waiting","decisions.none_next":"Ask Assist for an automation, such as \u201CTurn on the porch light at sunset\u201D. It waits here until you approve it.","decisions.gone":"The proposal in that link is no longer kept. The record of decisions says what became of it.","decisions.include_missing":"Approved automations can only run once Home Assistant loads Keepsake's file. A Repair sets that up for you.","decisions.open_repairs":"Open Repairs","decisions.earlier":"Earlier proposals","decisions.details":"Details","decisions.asked_by":"Asked by {name}","decisions.decided_by":"Decided by {name}","decisions.reason":"Why","decisions.touches":"Affects","decisions.how_to_undo":"To undo","decisions.if_ignored":"If you do nothing","decisions.yaml":"Show the YAML","decisions.yaml_before":"Show the YAML as it was before","decisions.approve":"Approve","decisions.decline":"Decline","decisions.undo_help":"Things go back to how they were before this was approved.","decisions.reopen":"Propose again","proposal.pending":"Waiting","proposal.approved":"Approved, not running yet","proposal.applying":"Being applied","proposal.applied":"Applied","proposal.declined":"Declined","proposal.expired":"Expired","proposal.failed":"Failed","proposal.undoing":"Being undone","proposal.undone":"Undone","backtest.heading":"Tried on your recent history","backtest.run":"Would have run","backtest.by_hand":"Done by hand","audit.heading":"Record of decisions","audit.none":"Nothing recorded yet","audit.none_next":"Every proposal and decision is written down here, with who made it.","event.proposed":"Proposed","event.approved":"Approved","event.declined":"Declined","event.expired":"Expired","event.applied":"Applied","event.failed":"Failed","event.undone":"Undone","event.undo_failed":"Could not be undone","event.recovered":"Settled after an interruption","event.forgot":"A memory was forgotten","habits.heading":"Habits","habits.help":"When the household's habits happen. Choose one to see it alone.","habits.map":"Habits by weekday and hour. Most often: {when}","habits.less":"Seldom","habits.more":"Often","habits.last_seen":"last on {day}","habits.fading":"Fading","habits.proposal":"See the proposed automation","habits.none":"No habits found yet","habits.none_next":"Just live as usual. Finding a habit takes about three weeks, and Keepsake has seen one day so far.|Just live as usual. Finding a habit takes about three weeks, and Keepsake has seen {count} days so far.","rules.heading":"Learned commands","rules.help":"These are carried out at once, with no model.","rules.uses":"used once|used {count} times","rules.export":"Turn it into an automation","rules.exported":"Proposed as an automation. An administrator approves it under Decisions.","rules.delete_this":"Delete \u201C{name}\u201D","rules.delete_help":"The model will handle this phrase again. To stop the command only for a while, switch it off instead.","rules.none":"No commands learned yet","rules.none_next":"What the model does the same way three times becomes a command. Or teach one: \u201CWhen I say movie time, dim the living room\u201D.","rules.on":"Switched on: \u201C{name}\u201D","rules.off":"Switched off: \u201C{name}\u201D","rules.automated":"An automation carries it out","rules.delete_automation_help":"This command has an automation. An administrator will be asked, under Decisions, to remove that too.","rules.deleted":"Deleted: \u201C{name}\u201D","rules.removal_proposed":"The automation for \u201C{name}\u201D stays until an administrator approves its removal under Decisions.","origin.learned":"Learned","origin.taught":"Taught","origin.written":"Written by hand","usage.heading":"Answered without a model","usage.summary":"{without} of {total} requests","usage.day":"{day}: {without_model} without a model, {with_model} with one","usage.with":"With a model","usage.without":"Without","usage.none":"No conversations in this time","usage.none_next":"Make Keepsake your assistant's conversation agent, under Settings \u2192 Voice assistants, and talk to it.","versions.heading":"What changed, week by week","versions.version":"Version {number}","versions.current":"Current","versions.no_changes":"This version changed nothing that you can see.","versions.undo":"Undo these changes","versions.restore":"Go back to this version","versions.restore_ask":"Go back to version {number}?","versions.restore_help":"Every later change to the persona, profiles and insights goes, your own edits included. You can undo this too. What was forgotten stays forgotten.","versions.roll_back":"Go back","versions.restored":"Back at version {number}.","versions.none":"No weekly review yet","versions.none_next":"Once a week Keepsake sums up what it has learned. Come back then to see each change, and undo any you don't like.","versions.undone":"The changes of version {number} are undone. Later ones stay.","file.soul.json":"Persona","file.users.json":"Profile","file.insights.json":"Insights","file.banks":"Memories","why.turns":"Recent requests","why.heading":"Why this answer?","why.route":"The route it took","why.agent":"Answered by","why.tools":"Tools used","why.tool_failed":"{name} (failed)","why.recalled":"Memories recalled","why.nothing_recalled":"None were used for this answer.","why.prompt":"Exactly what Keepsake added to the prompt","why.no_prompt":"Nothing.","why.none":"No recent requests","why.none_next":"Say something to Keepsake through Assist or Telegram, and see here how it came to its answer. This list starts afresh when Keepsake restarts.","why.corrected":"These are the words as they were then. Open a corrected memory to see what it says now.","route.answer":"Yes or no","route.rule":"Learned command","route.sentence":"Keepsake itself","route.trigger":"Automation","route.intent":"Home Assistant","route.model":"Your agent","route.code":"A code of the house","route_help.answer":"This was the answer to a question that Keepsake had asked. No model was involved.","route_help.rule":"A learned command matched, so no model was needed.","route_help.sentence":"Keepsake understood this by itself, so no model was needed.","route_help.trigger":"One of your automations listens for this sentence, so no model was needed.","route_help.intent":"Home Assistant handled this with its built-in sentences, without a model.","route_help.model":"Nothing simpler matched, so it went to your conversation agent.","route_help.code":"This was about a code of the house, which Keepsake handles by itself. No model saw it.","outcome.not_understood":"Not understood","outcome.failed":"Didn't work","outcome_help.not_understood":"This was not understood, so nothing was done. Try other words.","outcome_help.failed":"It got as far as this step, which could not do what was asked.","reminders.none":"No reminders","reminders.none_next":"Tell Assist \u201CRemind me to water the plants tomorrow at 9 am\u201D, or choose Add.","reminders.add_heading":"Add a reminder","reminders.text":"Remind of what","reminders.day":"Day","reminders.time":"Time","reminders.repeat":"Repeat","reminders.whom":"For whom","reminders.me":"Me","reminders.for_you":"For you","reminders.for_household":"For the household","reminders.for":"For {name}","reminders.from":"from {name}","reminders.done":"Done","reminders.snooze":"Snooze","reminders.cancel":"Cancel","reminders.ten_minutes":"10 minutes","reminders.an_hour":"An hour","reminders.a_day":"A day","reminders.keep":"Back","reminders.after_done":"Done: {text}","reminders.after_snooze":"Snoozed: {text}","reminders.after_cancel":"Cancelled: {text}","reminders.next":"Next: {when}","reminder.delivered":"Sent","reminder.held":"Due, with no private way to send it","reminder.unconfirmed":"May not have arrived","repeat.never":"Never","repeat.daily":"Every day","repeat.weekdays":"Monday to Friday","repeat.weekly":"Every week","repeat.fortnightly":"Every two weeks","repeat.monthly":"Every month","repeat.yearly":"Every year","start.heading":"Getting started","start.hide":"Hide","start.hidden":"\u201CGetting started\u201D is hidden.","start.done":"Done","start.to_do":"Still to do","start.assist":"Assist connected","start.assist_help":"Choose Keepsake as your voice assistant's conversation agent.","start.open_assist":"Open Voice assistants","start.people":"People linked","start.logins_help":"These logins belong to no person yet: {names}.","start.chats_help":"Say in Keepsake's options whose these Telegram chats are: {names}.","start.open_people":"Open People","start.open_options":"Open Keepsake's settings","start.channel":"Messages tested","start.channel_help":"Briefings and alerts go to: {names}.","start.notifications":"Home Assistant's notifications","start.test":"Send a test message","start.sent":"A test message went to: {names}.","start.not_sent":"The test did not get through to: {names}. Check that under Settings \u2192 Devices & services, then try again.","start.search":"Search ready","start.try":"Try saying to Assist","start.unreachable_help":"Private reminders can't reach {names} yet. Sign in to the Home Assistant app on their phone, or link their Telegram chat in Keepsake's options.","try.remember":"Remember that the spare key is in the shed","try.ask":"Where is the spare key?","try.remind":"Remind me to water the plants in 10 minutes","try.history":"What happened today?","roles.heading":"What each sensor is","roles.help":"Keepsake warns of different things for a freezer, a room or an outside door. Correct it here if it has guessed wrong.","roles.none":"No sensor is watched yet.","roles.search":"Find a sensor","roles.no_match_next":"Only the sensors that Keepsake watches are listed.","roles.guess":"{role} (Keepsake's guess)","roles.decide":"Let Keepsake decide","roles.saved":"{name}: {role}","role.freezer":"Freezer","role.fridge":"Fridge","role.pipe":"Pipes that could freeze","role.room":"Room temperature","role.measurement":"Another measurement","role.battery":"Battery","role.outside_door":"Outside door","role.inside_door":"Inside door","role.cold_door":"Fridge or freezer door","role.window":"Window","role.lock":"Lock","role.motion":"Motion","role.leak":"Water leak","role.rain":"Rain","role.smoke":"Smoke","role.gas":"Gas","role.carbon_monoxide":"Carbon monoxide","role.problem":"A device's fault","role.other":"Something else","role.alarm":"Alarm","role.door":"Door","role.light":"Light","role.activity":"Activity","role.thermometer":"Thermometer","cause.weekly_compile":"Weekly review","cause.approval":"An approved proposal","cause.by_hand":"Edited by hand","cause.first":"The beginning"};var G5={today:"Hoje",yesterday:"Ontem",tomorrow:"Amanh\xE3",moment:"{day}, {time}",times:"uma vez|{count} vezes",days:"{count} dias",said:"{speaker}: {text}",quoted:"\u201C{text}\u201D",page:"{from}\u2013{to} de {total}",previous:"P\xE1gina anterior",next:"Pr\xF3xima p\xE1gina",all:"Tudo",show:"Mostrar",menu:"Abrir a barra lateral",loading:"Carregando",retry:"Tentar de novo",cancel:"Cancelar",close:"Fechar",save:"Salvar",edit:"Editar",edit_this:"Editar: {name}",delete:"Excluir",private:"Particular",household:"A casa toda",someone:"algu\xE9m",one_a_line:"{name} (um por linha)",sample:"Semana de exemplo: os moradores, as lembran\xE7as e os dias passados s\xE3o inventados, para mostrar o que o painel faz.",undo:"Desfazer",undone:"Desfeito.",show_all:"Mostrar tudo",show_less:"Mostrar menos",draft_kept:"Ainda n\xE3o foi salvo. Abra o formul\xE1rio de novo para terminar o que escreveu.",help:"Ajuda","error.unauthorized":"S\xF3 um administrador pode fazer isso.","error.connection":"O Home Assistant n\xE3o respondeu. Verifique a conex\xE3o e tente de novo.","error.starting":"O Keepsake ainda n\xE3o iniciou. Aguarde um pouco ou veja em Configura\xE7\xF5es \u2192 Dispositivos e servi\xE7os.","error.unknown":"Algo deu errado. Tente de novo e, se continuar, veja em Configura\xE7\xF5es \u2192 Sistema \u2192 Registros.","tab.today":"Hoje","tab.memory":"Mem\xF3ria","tab.decisions":"Decis\xF5es","tab.learning":"Aprendizado","tab.why":"Por qu\xEA?","tab.reminders":"Lembretes","today.waiting":"Uma proposta aguarda sua decis\xE3o.|{count} propostas aguardam sua decis\xE3o.","today.review":"Revisar","today.paused":"O Keepsake est\xE1 pausado. Ele responde quando voc\xEA fala com ele, mas n\xE3o faz mais nada por conta pr\xF3pria.","today.resume":"Retomar","today.pause":"Pausar o Keepsake","today.pause_help":"Suspende verifica\xE7\xF5es, resumos e a revis\xE3o semanal. Os alertas de seguran\xE7a continuam.","today.on_hold":"Pausado","today.findings":"Vale conferir","today.not_checked":"Ainda n\xE3o verificado","today.no_findings":"Est\xE1 tudo bem","today.no_findings_next":"Uma porta aberta, uma bateria fraca ou um dispositivo mudo apareceria aqui.","today.snooze":"Adiar um dia","today.mute":"Nunca avisar","today.mutes":"Silenciados","today.muted":"At\xE9 voc\xEA desfazer","today.muted_until":"Termina: {when}","today.unmute":"Reativar","today.briefing":"O \xFAltimo resumo","today.briefing_not_kept":"O texto n\xE3o fica guardado aqui, porque era particular ou algo foi esquecido depois.","today.no_briefing":"Ainda n\xE3o h\xE1 resumo","today.no_briefing_next":"Ele resume o dia toda noite. Um administrador pode escolher o hor\xE1rio nas op\xE7\xF5es do Keepsake.","today.next":"A seguir","today.search":"Busca por significado","today.downloading":"Baixando: {done} de {total} MB","today.indexing":"Lendo as lembran\xE7as: {done} de {total}","today.day_before":"Dia anterior","today.day_after":"Dia seguinte","today.no_entries":"Nada por aqui","today.no_entries_next":"Conversas e mudan\xE7as pela casa aparecem aqui na hora. Diga algo ao Assist ou veja outro dia.","today.not_checked_next":"O Keepsake ainda n\xE3o verificou a casa toda desde que iniciou, ent\xE3o n\xE3o sabe dizer se est\xE1 tudo bem.","today.snoozed":"Adiado por um dia: {name}","today.muted_now":"Silenciado: {name}","today.unmuted":"Reativado: {name}","today.quiet":"Hor\xE1rio de sil\xEAncio","today.no_quiet":"Nenhum","today.quiet_now":"O hor\xE1rio de sil\xEAncio vai at\xE9 {end}. Os alertas que n\xE3o s\xE3o urgentes esperam at\xE9 l\xE1.","today.pick_day":"Escolher um dia","encoder.ready":"Ligada. As lembran\xE7as s\xE3o encontradas mesmo com outras palavras.","encoder.loading":"Em prepara\xE7\xE3o. At\xE9 l\xE1, a busca usa as palavras que voc\xEA digitar.","encoder.off":"Desligada, ent\xE3o a busca usa as palavras que voc\xEA digitar. Ligue-a nas op\xE7\xF5es do Keepsake.","encoder.failed":"N\xE3o est\xE1 funcionando agora, ent\xE3o a busca usa as palavras que voc\xEA digitar. Veja o motivo em Configura\xE7\xF5es \u2192 Reparos.","written_by.model":"Redigido pelo modelo","written_by.template":"Escrito sem modelo","severity.info":"Para sua informa\xE7\xE3o","severity.notice":"Aviso","severity.warning":"Alerta","severity.critical":"Urgente","job.briefing":"Resumo da noite","job.prebriefing":"Verifica\xE7\xE3o da casa","job.discovery":"Procurar novos dispositivos","job.weekly_compile":"Revis\xE3o semanal","job.weekly_report":"Relat\xF3rio semanal","job.digest":"Resumir as conversas","job.morning_briefing":"Resumo da manh\xE3","kind.event":"Casa","kind.interaction":"Conversas","kind.memory":"Anota\xE7\xF5es","kind.error":"Problemas","memory.heading":"O que o Keepsake lembra","memory.search":"Buscar lembran\xE7as","memory.search_hint":"Busque com suas palavras","memory.whose":"Quem v\xEA","memory.mine_and_shared":"Minhas e da casa","memory.mine":"S\xF3 minhas","memory.private_to":"S\xF3 de {name}","memory.someone_elses":"Estas s\xE3o particulares de {name}. Voc\xEA as v\xEA porque administra a casa.","memory.kind":"Tipo","memory.add":"Adicionar","memory.add_heading":"Adicionar uma lembran\xE7a","memory.edit_heading":"Corrigir esta lembran\xE7a","memory.edit_help":"O texto antigo fica no hist\xF3rico.","memory.edit_owner_help":"O texto antigo fica no hist\xF3rico. Se voc\xEA mudar quem v\xEA, isso vale tamb\xE9m para todos os textos anteriores.","memory.text":"O que lembrar","memory.until":"Vale at\xE9 (opcional)","memory.none":"Nenhuma lembran\xE7a ainda","memory.none_next":"Diga ao Assist \u201CLembre que a chave reserva fica no galp\xE3o\u201D ou escolha Adicionar.","memory.no_match":"Nada encontrado","memory.no_match_next":"Tente outras palavras ou amplie os filtros.","memory.source":"Origem","memory.sources":"Feita a partir de","memory.earlier":"Vers\xF5es anteriores","memory.when":"Quando","memory.inferred":"Deduzida","memory.inferred_help":"Ningu\xE9m disse isso diretamente. Edite ou esque\xE7a se estiver errada.","memory.repeated":"Repetida","memory.faded":"Esmaecida","memory.vital":"Vital","memory.vital_help":"Vital: o assistente sempre leva em conta, como uma alergia","saved.marked":"Salva.","memory.faded_help":"Fica fora das conversas at\xE9 ser mencionada de novo.","memory.expires":"Vale at\xE9","memory.expired":"Vencida","memory.tags":"Etiquetas","memory.forget":"Esquecer","memory.forget_ask":"Esquecer para sempre?","memory.forget_help":"As vers\xF5es anteriores, a fala de onde veio e tudo o que foi feito a partir dela tamb\xE9m s\xE3o apagados. N\xE3o d\xE1 para desfazer.","memory.forget_done":"Esquecida.","memory.share":"Compartilhar","memory.share_ask":"Compartilhar com a casa toda?","memory.share_help":"Todos em casa v\xE3o v\xEA-la, e ela pode ser dita em voz alta ou em um grupo.","memory.share_done":"Compartilhada com a casa toda.","memory.corrected":"Corrigida depois","saved.created":"Guardada.","saved.reinforced":"O Keepsake j\xE1 sabia disso.","saved.replaced":"Corrigida.","saved.moved":"Quem v\xEA foi alterado.","saved.unchanged":"Nada foi alterado.","bank.facts":"Fato","bank.preferences":"Prefer\xEAncia","bank.goals":"Meta","bank.experience":"Experi\xEAncia","bank.emotions":"Sentimento","bank.sessions":"Resumo de um dia","bank.history":"Conversa","bank.versions":"Mudan\xE7a no Keepsake","banks.facts":"Fatos","banks.preferences":"Prefer\xEAncias","banks.goals":"Metas","banks.experience":"Experi\xEAncias","banks.emotions":"Sentimentos","banks.sessions":"Dias","banks.history":"Conversas","banks.versions":"Mudan\xE7as","source.action":"Uma a\xE7\xE3o","source.assist":"Assist","source.satellite":"Voz","source.phone":"Celular","source.telegram":"Telegram","source.conversation":"Conversa","source.panel":"Este painel","source.import":"Uma importa\xE7\xE3o","source.by_hand":"Escrita \xE0 m\xE3o","source.sample":"Exemplo","source.caretaker":"Verifica\xE7\xE3o da casa","source.weekly_compile":"Revis\xE3o semanal","source.todo":"A lista de tarefas","source.procedure":"Uma tarefa que deu certo","source.talk":"Percebida em conversa","source.digest":"As conversas do dia","source.settings":"As op\xE7\xF5es do Keepsake","source.file":"Um arquivo de mem\xF3ria","source.permear":"PERMEAR","field.name":"Nome","field.mission":"Miss\xE3o","field.tone":"Tom","field.values":"Valores","field.behavior_rules":"Regras de conduta","field.response_style":"Estilo das respostas","field.interests":"Interesses","field.observed_patterns":"Padr\xF5es","field.detected_patterns":"Padr\xF5es","field.pending_items":"Pend\xEAncias","field.automation_suggestions":"Sugest\xF5es","field.priority":"Prioridade","field.status":"Situa\xE7\xE3o","field.due":"Prazo","field.progress":"Andamento","field.problem":"Problema","field.solution":"Solu\xE7\xE3o","field.root_cause":"Causa","field.applies_to":"Vale para","field.feeling":"Sentimento","field.intensity":"Intensidade, at\xE9 10","field.trigger":"Provocado por","field.quote":"Nas palavras de quem disse","field.habits":"H\xE1bitos","priority.P0":"Urgente","priority.P1":"Normal","priority.P2":"Algum dia","status.open":"Em aberto","status.done":"Conclu\xEDda","status.dropped":"Abandonada","persona.heading":"A personalidade do assistente","persona.guidelines":"Regras da casa, de guidelines.json","profile.heading":"Sobre {name}","profile.none":"Nada ainda. A revis\xE3o semanal preenche isto a partir das conversas, ou voc\xEA pode usar o l\xE1pis.","profile.no_person":"O Keepsake n\xE3o sabe quem voc\xEA \xE9","profile.no_person_next":"Para ter lembran\xE7as particulares e um perfil, seu login precisa de uma pessoa. Um administrador faz o v\xEDnculo em Configura\xE7\xF5es \u2192 Pessoas.","transfer.heading":"Exportar e importar","transfer.help":"A exporta\xE7\xE3o traz as lembran\xE7as da casa e as suas. A importa\xE7\xE3o aceita texto, Markdown, CSV ou JSON, e vai para toda a casa. Para que seja s\xF3 sua, escolha antes \u201CS\xF3 minhas\u201D acima da lista.","transfer.help_person":"A exporta\xE7\xE3o traz as lembran\xE7as da casa e as de {name}. A importa\xE7\xE3o aceita texto, Markdown, CSV ou JSON, e ser\xE1 s\xF3 de {name}.","transfer.export":"Exportar","transfer.import":"Importar","transfer.importing":"Importando\u2026","transfer.imported":"Importadas: {imported}. Puladas: {skipped}.","transfer.too_large":"O arquivo passa de 50 MB. Divida-o e importe as partes.","transfer.went_to":"Elas s\xE3o s\xF3 de {name}, menos as que indicam outro dono.","transfer.split":"Para a casa: {shared}. Privadas: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"N\xE3o constam em Configura\xE7\xF5es \u2192 Pessoas: {names}.","skipped.known":"J\xE1 conhecidas","skipped.empty":"Sem texto","skipped.secret":"Com senha, c\xF3digo ou n\xFAmero de cart\xE3o","skipped.unknown_person":"De uma pessoa que n\xE3o existe aqui","skipped.no_owner":"Privadas, mas sem um \xFAnico dono","skipped.emotions_off":"Sentimentos, que est\xE3o desativados","skipped.emotion_needs_person":"Sentimentos que n\xE3o indicam a pessoa","decisions.admins_only":"Quem decide s\xE3o os administradores","decisions.admins_only_next":"Voc\xEA ainda pode pedir uma automa\xE7\xE3o ao Assist. Um administrador \xE9 ent\xE3o chamado para aprovar.","decisions.none":"Nada aguardando","decisions.none_next":"Pe\xE7a uma automa\xE7\xE3o ao Assist, como \u201CAcenda a luz da varanda ao p\xF4r do sol\u201D. Ela espera aqui at\xE9 voc\xEA aprovar.","decisions.gone":"A proposta desse link n\xE3o est\xE1 mais guardada. O registro de decis\xF5es diz o que houve com ela.","decisions.include_missing":"As automa\xE7\xF5es aprovadas s\xF3 funcionam depois que o Home Assistant carregar o arquivo do Keepsake. Um Reparo faz isso por voc\xEA.","decisions.open_repairs":"Abrir Reparos","decisions.earlier":"Propostas anteriores","decisions.details":"Detalhes","decisions.asked_by":"Pedida por {name}","decisions.decided_by":"Decidida por {name}","decisions.reason":"Por qu\xEA","decisions.touches":"Afeta","decisions.how_to_undo":"Para desfazer","decisions.if_ignored":"Se voc\xEA n\xE3o fizer nada","decisions.yaml":"Mostrar o YAML","decisions.yaml_before":"Mostrar o YAML anterior","decisions.approve":"Aprovar","decisions.decline":"Recusar","decisions.undo_help":"Tudo volta a ser como era antes da aprova\xE7\xE3o.","decisions.reopen":"Propor de novo","proposal.pending":"Aguardando","proposal.approved":"Aprovada, ainda inativa","proposal.applying":"Sendo aplicada","proposal.applied":"Aplicada","proposal.declined":"Recusada","proposal.expired":"Expirada","proposal.failed":"Falhou","proposal.undoing":"Sendo desfeita","proposal.undone":"Desfeita","backtest.heading":"Testada no seu hist\xF3rico recente","backtest.run":"Teria funcionado","backtest.by_hand":"Feito \xE0 m\xE3o","audit.heading":"Registro de decis\xF5es","audit.none":"Nada registrado ainda","audit.none_next":"Cada proposta e decis\xE3o \xE9 anotada aqui, com quem a fez.","event.proposed":"Proposta","event.approved":"Aprovada","event.declined":"Recusada","event.expired":"Expirada","event.applied":"Aplicada","event.failed":"Falhou","event.undone":"Desfeita","event.undo_failed":"N\xE3o foi poss\xEDvel desfazer","event.recovered":"Resolvida ap\xF3s uma interrup\xE7\xE3o","event.forgot":"Uma lembran\xE7a foi esquecida","habits.heading":"H\xE1bitos","habits.help":"Quando os h\xE1bitos da casa acontecem. Escolha um para v\xEA-lo sozinho.","habits.map":"H\xE1bitos por dia da semana e hora. Mais frequente: {when}","habits.less":"Raro","habits.more":"Frequente","habits.last_seen":"\xFAltima vez em {day}","habits.fading":"Sumindo","habits.proposal":"Ver a automa\xE7\xE3o proposta","habits.none":"Nenhum h\xE1bito encontrado ainda","habits.none_next":"\xC9 s\xF3 viver como sempre. Encontrar um h\xE1bito leva umas tr\xEAs semanas, e o Keepsake viu um dia at\xE9 agora.|\xC9 s\xF3 viver como sempre. Encontrar um h\xE1bito leva umas tr\xEAs semanas, e o Keepsake viu {count} dias at\xE9 agora.","rules.heading":"Comandos aprendidos","rules.help":"Estes s\xE3o executados na hora, sem modelo.","rules.uses":"usado uma vez|usado {count} vezes","rules.export":"Transformar em automa\xE7\xE3o","rules.exported":"Proposto como automa\xE7\xE3o. Um administrador aprova em Decis\xF5es.","rules.delete_this":"Excluir \u201C{name}\u201D","rules.delete_help":"O modelo voltar\xE1 a cuidar desta frase. Para parar s\xF3 por um tempo, desligue o comando.","rules.none":"Nenhum comando aprendido ainda","rules.none_next":"O que o modelo faz do mesmo jeito tr\xEAs vezes vira um comando. Ou ensine um: \u201CQuando eu disser hora do filme, diminua a luz da sala\u201D.","rules.on":"Ativado: \u201C{name}\u201D","rules.off":"Desativado: \u201C{name}\u201D","rules.automated":"Executado por uma automa\xE7\xE3o","rules.delete_automation_help":"Este comando tem uma automa\xE7\xE3o. Um administrador ser\xE1 consultado, em Decis\xF5es, para remov\xEA-la tamb\xE9m.","rules.deleted":"Exclu\xEDdo: \u201C{name}\u201D","rules.removal_proposed":"A automa\xE7\xE3o de \u201C{name}\u201D continua at\xE9 um administrador aprovar a remo\xE7\xE3o em Decis\xF5es.","origin.learned":"Aprendido","origin.taught":"Ensinado","origin.written":"Escrito \xE0 m\xE3o","usage.heading":"Respostas sem modelo","usage.summary":"{without} de {total} pedidos","usage.day":"{day}: {without_model} sem modelo, {with_model} com modelo","usage.with":"Com modelo","usage.without":"Sem modelo","usage.none":"Nenhuma conversa neste per\xEDodo","usage.none_next":"Escolha o Keepsake como agente de conversa em Configura\xE7\xF5es \u2192 Assistentes de voz e fale com ele.","versions.heading":"O que mudou, semana a semana","versions.version":"Vers\xE3o {number}","versions.current":"Atual","versions.no_changes":"Esta vers\xE3o n\xE3o mudou nada que voc\xEA possa ver.","versions.undo":"Desfazer estas mudan\xE7as","versions.restore":"Voltar a esta vers\xE3o","versions.restore_ask":"Voltar \xE0 vers\xE3o {number}?","versions.restore_help":"Todas as mudan\xE7as posteriores na personalidade, nos perfis e nas observa\xE7\xF5es s\xE3o desfeitas, inclusive as suas edi\xE7\xF5es. Isto tamb\xE9m pode ser desfeito. O que foi esquecido continua esquecido.","versions.roll_back":"Voltar","versions.restored":"De volta \xE0 vers\xE3o {number}.","versions.none":"Ainda n\xE3o houve revis\xE3o semanal","versions.none_next":"Uma vez por semana o Keepsake resume o que aprendeu. Volte ent\xE3o para ver cada mudan\xE7a e desfazer as que n\xE3o agradarem.","versions.undone":"As mudan\xE7as da vers\xE3o {number} foram desfeitas. As posteriores continuam.","file.soul.json":"Personalidade","file.users.json":"Perfil","file.insights.json":"Observa\xE7\xF5es","file.banks":"Lembran\xE7as","why.turns":"Pedidos recentes","why.heading":"Por que esta resposta?","why.route":"O caminho seguido","why.agent":"Respondido por","why.tools":"Ferramentas usadas","why.tool_failed":"{name} (falhou)","why.recalled":"Lembran\xE7as usadas","why.nothing_recalled":"Nenhuma foi usada nesta resposta.","why.prompt":"Exatamente o que o Keepsake acrescentou ao prompt","why.no_prompt":"Nada.","why.none":"Nenhum pedido recente","why.none_next":"Diga algo ao Keepsake pelo Assist ou pelo Telegram e veja aqui como ele chegou \xE0 resposta. A lista recome\xE7a quando o Keepsake reinicia.","why.corrected":"Estas s\xE3o as palavras como eram na hora. Abra uma lembran\xE7a corrigida para ver o que ela diz agora.","route.answer":"Sim ou n\xE3o","route.rule":"Comando aprendido","route.sentence":"O pr\xF3prio Keepsake","route.trigger":"Automa\xE7\xE3o","route.intent":"Home Assistant","route.model":"Seu agente","route.code":"Um c\xF3digo da casa","route_help.answer":"Isto respondeu a uma pergunta que o Keepsake tinha feito. Nenhum modelo participou.","route_help.rule":"Um comando aprendido correspondeu, ent\xE3o n\xE3o foi preciso modelo.","route_help.sentence":"O Keepsake entendeu sozinho, ent\xE3o n\xE3o foi preciso modelo.","route_help.trigger":"Uma das suas automa\xE7\xF5es atende a esta frase, ent\xE3o n\xE3o foi preciso modelo.","route_help.intent":"O Home Assistant cuidou disto com as frases que j\xE1 conhece, sem modelo.","route_help.model":"Nada mais simples correspondeu, ent\xE3o foi para o seu agente de conversa.","route_help.code":"Era sobre um c\xF3digo da casa, que o Keepsake trata sozinho. Nenhum modelo o viu.","outcome.not_understood":"N\xE3o entendido","outcome.failed":"N\xE3o deu certo","outcome_help.not_understood":"Isto n\xE3o foi entendido, ent\xE3o nada foi feito. Tente outras palavras.","outcome_help.failed":"O pedido chegou at\xE9 esta etapa, que n\xE3o conseguiu atend\xEA-lo.","reminders.none":"Nenhum lembrete","reminders.none_next":"Diga ao Assist \u201CMe lembre de regar as plantas amanh\xE3 \xE0s 9h\u201D ou escolha Adicionar.","reminders.add_heading":"Adicionar um lembrete","reminders.text":"Lembrar de qu\xEA","reminders.day":"Dia","reminders.time":"Hora","reminders.repeat":"Repetir","reminders.whom":"Para quem","reminders.me":"Eu","reminders.for_you":"Para voc\xEA","reminders.for_household":"Para a casa toda","reminders.for":"Para {name}","reminders.from":"de {name}","reminders.done":"Feito","reminders.snooze":"Adiar","reminders.cancel":"Cancelar","reminders.ten_minutes":"10 minutos","reminders.an_hour":"Uma hora","reminders.a_day":"Um dia","reminders.keep":"Voltar","reminders.after_done":"Feito: {text}","reminders.after_snooze":"Adiado: {text}","reminders.after_cancel":"Cancelado: {text}","reminders.next":"Pr\xF3ximo: {when}","reminder.delivered":"Enviado","reminder.held":"Chegou a hora, mas n\xE3o h\xE1 como enviar em particular","reminder.unconfirmed":"Pode n\xE3o ter chegado","repeat.never":"Nunca","repeat.daily":"Todo dia","repeat.weekdays":"De segunda a sexta","repeat.weekly":"Toda semana","repeat.fortnightly":"A cada duas semanas","repeat.monthly":"Todo m\xEAs","repeat.yearly":"Todo ano","start.heading":"Primeiros passos","start.hide":"Ocultar","start.hidden":"\u201CPrimeiros passos\u201D foi ocultado.","start.done":"Feito","start.to_do":"Falta fazer","start.assist":"Assist conectado","start.assist_help":"Escolha o Keepsake como agente de conversa\xE7\xE3o do seu assistente de voz.","start.open_assist":"Abrir Assistentes de voz","start.people":"Pessoas vinculadas","start.logins_help":"Estes logins ainda n\xE3o pertencem a uma pessoa: {names}.","start.chats_help":"Informe nas op\xE7\xF5es do Keepsake de quem s\xE3o estas conversas do Telegram: {names}.","start.open_people":"Abrir Pessoas","start.open_options":"Abrir as configura\xE7\xF5es do Keepsake","start.channel":"Mensagens testadas","start.channel_help":"Os resumos e alertas v\xE3o para: {names}.","start.notifications":"as notifica\xE7\xF5es do Home Assistant","start.test":"Enviar uma mensagem de teste","start.sent":"Uma mensagem de teste foi enviada para: {names}.","start.not_sent":"O teste n\xE3o chegou a: {names}. Confira em Configura\xE7\xF5es \u2192 Dispositivos e servi\xE7os e tente de novo.","start.search":"Busca pronta","start.try":"Experimente dizer ao Assist","start.unreachable_help":"Os lembretes particulares ainda n\xE3o chegam a {names}. Entre no aplicativo do Home Assistant no celular da pessoa, ou vincule a conversa dela do Telegram nas op\xE7\xF5es do Keepsake.","try.remember":"Lembre que a chave reserva fica no galp\xE3o","try.ask":"Onde fica a chave reserva?","try.remind":"Me lembre de regar as plantas em 10 minutos","try.history":"O que aconteceu hoje?","roles.heading":"O que \xE9 cada sensor","roles.help":"O Keepsake avisa de coisas diferentes para um freezer, um c\xF4modo ou uma porta externa. Corrija aqui se ele errou o palpite.","roles.none":"Nenhum sensor \xE9 acompanhado ainda.","roles.search":"Buscar um sensor","roles.no_match_next":"S\xF3 aparecem os sensores que o Keepsake acompanha.","roles.guess":"{role} (palpite do Keepsake)","roles.decide":"Deixar o Keepsake decidir","roles.saved":"{name}: {role}","role.freezer":"Freezer","role.fridge":"Geladeira","role.pipe":"Canos que podem congelar","role.room":"Temperatura de um c\xF4modo","role.measurement":"Outra medi\xE7\xE3o","role.battery":"Bateria","role.outside_door":"Porta externa","role.inside_door":"Porta interna","role.cold_door":"Porta de geladeira ou freezer","role.window":"Janela","role.lock":"Fechadura","role.motion":"Movimento","role.leak":"Vazamento de \xE1gua","role.rain":"Chuva","role.smoke":"Fuma\xE7a","role.gas":"G\xE1s","role.carbon_monoxide":"Mon\xF3xido de carbono","role.problem":"Falha de um aparelho","role.other":"Outra coisa","role.alarm":"Alarme","role.door":"Porta","role.light":"Luz","role.activity":"Atividade","role.thermometer":"Term\xF4metro","cause.weekly_compile":"Revis\xE3o semanal","cause.approval":"Uma proposta aprovada","cause.by_hand":"Editada \xE0 m\xE3o","cause.first":"O come\xE7o"};var q5={today:"\u4ECA\u5929",yesterday:"\u6628\u5929",tomorrow:"\u660E\u5929",moment:"{day} {time}",times:"{count} \u6B21",days:"{count} \u5929",said:"{speaker}\uFF1A{text}",quoted:"\u201C{text}\u201D",page:"\u7B2C {from}\u2013{to} \u6761\uFF0C\u5171 {total} \u6761",previous:"\u4E0A\u4E00\u9875",next:"\u4E0B\u4E00\u9875",all:"\u5168\u90E8",show:"\u663E\u793A",menu:"\u6253\u5F00\u4FA7\u8FB9\u680F",loading:"\u52A0\u8F7D\u4E2D",retry:"\u91CD\u8BD5",cancel:"\u53D6\u6D88",close:"\u5173\u95ED",save:"\u4FDD\u5B58",edit:"\u7F16\u8F91",edit_this:"\u7F16\u8F91\uFF1A{name}",delete:"\u5220\u9664",private:"\u79C1\u5BC6",household:"\u5168\u5BB6",someone:"\u67D0\u4EBA",one_a_line:"{name}\uFF08\u6BCF\u884C\u4E00\u9879\uFF09",sample:"\u793A\u4F8B\u5468\uFF1A\u8FD9\u91CC\u7684\u4F4F\u6237\u3001\u8BB0\u5FC6\u548C\u8FC7\u53BB\u7684\u65E5\u5B50\u90FD\u662F\u865A\u6784\u7684\uFF0C\u4EC5\u7528\u4E8E\u5C55\u793A\u9762\u677F\u7684\u529F\u80FD\u3002",undo:"\u64A4\u9500",undone:"\u5DF2\u64A4\u9500\u3002",show_all:"\u663E\u793A\u5168\u90E8",show_less:"\u6536\u8D77",draft_kept:"\u5C1A\u672A\u4FDD\u5B58\u3002\u518D\u6B21\u6253\u5F00\u8868\u5355\u5373\u53EF\u63A5\u7740\u5199\u3002",help:"\u5E2E\u52A9","error.unauthorized":"\u53EA\u6709\u7BA1\u7406\u5458\u53EF\u4EE5\u6267\u884C\u6B64\u64CD\u4F5C\u3002","error.connection":"Home Assistant \u6CA1\u6709\u54CD\u5E94\u3002\u8BF7\u68C0\u67E5\u7F51\u7EDC\u8FDE\u63A5\u540E\u91CD\u8BD5\u3002","error.starting":"Keepsake \u5C1A\u672A\u542F\u52A8\u3002\u8BF7\u7A0D\u7B49\u7247\u523B\uFF0C\u6216\u67E5\u770B\u201C\u8BBE\u7F6E \u2192 \u8BBE\u5907\u4E0E\u670D\u52A1\u201D\u3002","error.unknown":"\u51FA\u9519\u4E86\u3002\u8BF7\u91CD\u8BD5\uFF1B\u5982\u679C\u4ECD\u7136\u5982\u6B64\uFF0C\u8BF7\u67E5\u770B\u201C\u8BBE\u7F6E \u2192 \u7CFB\u7EDF \u2192 \u65E5\u5FD7\u201D\u3002","tab.today":"\u4ECA\u5929","tab.memory":"\u8BB0\u5FC6","tab.decisions":"\u51B3\u5B9A","tab.learning":"\u5B66\u4E60","tab.why":"\u4E3A\u4EC0\u4E48\uFF1F","tab.reminders":"\u63D0\u9192","today.waiting":"\u6709 {count} \u9879\u63D0\u8BAE\u7B49\u4F60\u51B3\u5B9A\u3002","today.review":"\u67E5\u770B","today.paused":"Keepsake \u5DF2\u6682\u505C\u3002\u5B83\u4ECD\u4F1A\u56DE\u7B54\u4F60\uFF0C\u4F46\u4E0D\u4F1A\u4E3B\u52A8\u505A\u5176\u4ED6\u4E8B\u3002","today.resume":"\u6062\u590D","today.pause":"\u6682\u505C Keepsake","today.pause_help":"\u6682\u505C\u5DE1\u67E5\u3001\u7B80\u62A5\u548C\u6BCF\u5468\u56DE\u987E\u3002\u5B89\u5168\u8B66\u62A5\u4ECD\u4F1A\u53D1\u9001\u3002","today.on_hold":"\u5DF2\u6682\u505C","today.findings":"\u503C\u5F97\u7559\u610F","today.not_checked":"\u5C1A\u672A\u68C0\u67E5","today.no_findings":"\u4E00\u5207\u6B63\u5E38","today.no_findings_next":"\u95E8\u6CA1\u5173\u3001\u7535\u91CF\u4F4E\u6216\u8BBE\u5907\u5931\u8054\u65F6\uFF0C\u4F1A\u663E\u793A\u5728\u8FD9\u91CC\u3002","today.snooze":"\u4E00\u5929\u5185\u4E0D\u63D0\u9192","today.mute":"\u4E0D\u518D\u63D0\u9192","today.mutes":"\u5DF2\u9759\u97F3","today.muted":"\u76F4\u5230\u4F60\u53D6\u6D88","today.muted_until":"\u7ED3\u675F\u4E8E\uFF1A{when}","today.unmute":"\u53D6\u6D88\u9759\u97F3","today.briefing":"\u6700\u8FD1\u7684\u7B80\u62A5","today.briefing_not_kept":"\u8FD9\u91CC\u6CA1\u6709\u4FDD\u7559\u5185\u5BB9\uFF0C\u56E0\u4E3A\u5B83\u662F\u79C1\u5BC6\u7684\uFF0C\u6216\u4E4B\u540E\u6709\u8BB0\u5FC6\u88AB\u5FD8\u8BB0\u3002","today.no_briefing":"\u8FD8\u6CA1\u6709\u7B80\u62A5","today.no_briefing_next":"\u7B80\u62A5\u4F1A\u5728\u6BCF\u665A\u603B\u7ED3\u8FD9\u4E00\u5929\u3002\u7BA1\u7406\u5458\u53EF\u4EE5\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u9009\u62E9\u65F6\u95F4\u3002","today.next":"\u63A5\u4E0B\u6765","today.search":"\u6309\u542B\u4E49\u641C\u7D22","today.downloading":"\u6B63\u5728\u4E0B\u8F7D\uFF1A{done} / {total} MB","today.indexing":"\u6B63\u5728\u7D22\u5F15\u8BB0\u5FC6\uFF1A{done} / {total}","today.day_before":"\u524D\u4E00\u5929","today.day_after":"\u540E\u4E00\u5929","today.no_entries":"\u8FD9\u91CC\u6CA1\u6709\u5185\u5BB9","today.no_entries_next":"\u5BF9\u8BDD\u548C\u5BB6\u4E2D\u7684\u53D8\u5316\u4F1A\u5B9E\u65F6\u663E\u793A\u5728\u8FD9\u91CC\u3002\u5BF9 Assist \u8BF4\u53E5\u8BDD\uFF0C\u6216\u770B\u770B\u522B\u7684\u65E5\u5B50\u3002","today.not_checked_next":"Keepsake \u542F\u52A8\u540E\u8FD8\u6CA1\u6709\u628A\u5BB6\u91CC\u5168\u90E8\u68C0\u67E5\u4E00\u904D\uFF0C\u6682\u65F6\u65E0\u6CD5\u786E\u5B9A\u662F\u5426\u4E00\u5207\u6B63\u5E38\u3002","today.snoozed":"\u4E00\u5929\u5185\u4E0D\u518D\u63D0\u9192\uFF1A{name}","today.muted_now":"\u5DF2\u9759\u97F3\uFF1A{name}","today.unmuted":"\u5DF2\u53D6\u6D88\u9759\u97F3\uFF1A{name}","today.quiet":"\u514D\u6253\u6270\u65F6\u6BB5","today.no_quiet":"\u65E0","today.quiet_now":"\u514D\u6253\u6270\u65F6\u6BB5\u5230 {end} \u7ED3\u675F\uFF0C\u4E0D\u7D27\u6025\u7684\u8B66\u62A5\u4F1A\u7B49\u5230\u90A3\u65F6\u3002","today.pick_day":"\u9009\u62E9\u65E5\u671F","encoder.ready":"\u5DF2\u5F00\u542F\u3002\u5373\u4F7F\u6362\u4E2A\u8BF4\u6CD5\u4E5F\u80FD\u627E\u5230\u8BB0\u5FC6\u3002","encoder.loading":"\u6B63\u5728\u51C6\u5907\u3002\u5728\u6B64\u4E4B\u524D\u6309\u5173\u952E\u8BCD\u641C\u7D22\u3002","encoder.off":"\u5DF2\u5173\u95ED\uFF0C\u76EE\u524D\u6309\u5173\u952E\u8BCD\u641C\u7D22\u3002\u53EF\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u5F00\u542F\u3002","encoder.failed":"\u6682\u65F6\u65E0\u6CD5\u4F7F\u7528\uFF0C\u76EE\u524D\u6309\u5173\u952E\u8BCD\u641C\u7D22\u3002\u539F\u56E0\u8BF7\u770B\u201C\u8BBE\u7F6E \u2192 \u4FEE\u590D\u201D\u3002","written_by.model":"\u7531\u6A21\u578B\u64B0\u5199","written_by.template":"\u672A\u4F7F\u7528\u6A21\u578B","severity.info":"\u4F9B\u53C2\u8003","severity.notice":"\u63D0\u793A","severity.warning":"\u8B66\u544A","severity.critical":"\u7D27\u6025","job.briefing":"\u665A\u95F4\u7B80\u62A5","job.prebriefing":"\u5BB6\u4E2D\u5DE1\u67E5","job.discovery":"\u67E5\u627E\u65B0\u8BBE\u5907","job.weekly_compile":"\u6BCF\u5468\u56DE\u987E","job.weekly_report":"\u6BCF\u5468\u62A5\u544A","job.digest":"\u603B\u7ED3\u5F53\u5929\u5BF9\u8BDD","job.morning_briefing":"\u65E9\u95F4\u7B80\u62A5","kind.event":"\u5BB6\u4E2D","kind.interaction":"\u5BF9\u8BDD","kind.memory":"\u7B14\u8BB0","kind.error":"\u95EE\u9898","memory.heading":"Keepsake \u8BB0\u5F97\u4EC0\u4E48","memory.search":"\u641C\u7D22\u8BB0\u5FC6","memory.search_hint":"\u7528\u4F60\u81EA\u5DF1\u7684\u8BDD\u641C\u7D22","memory.whose":"\u8C01\u80FD\u770B\u5230","memory.mine_and_shared":"\u6211\u7684\u548C\u5168\u5BB6\u7684","memory.mine":"\u4EC5\u6211\u53EF\u89C1","memory.private_to":"\u4EC5 {name} \u53EF\u89C1","memory.someone_elses":"\u8FD9\u4E9B\u662F {name} \u7684\u79C1\u5BC6\u8BB0\u5FC6\u3002\u4F60\u662F\u7BA1\u7406\u5458\uFF0C\u6240\u4EE5\u80FD\u770B\u5230\u3002","memory.kind":"\u7C7B\u522B","memory.add":"\u6DFB\u52A0","memory.add_heading":"\u6DFB\u52A0\u8BB0\u5FC6","memory.edit_heading":"\u66F4\u6B63\u8FD9\u6761\u8BB0\u5FC6","memory.edit_help":"\u539F\u6765\u7684\u5185\u5BB9\u4F1A\u4FDD\u7559\u5728\u5386\u53F2\u4E2D\u3002","memory.edit_owner_help":"\u65E7\u7684\u8BF4\u6CD5\u4F1A\u4FDD\u7559\u5728\u5386\u53F2\u4E2D\u3002\u5982\u679C\u66F4\u6539\u8C01\u80FD\u770B\u5230\uFF0C\u4E4B\u524D\u7684\u6240\u6709\u8BF4\u6CD5\u4E5F\u4F1A\u4E00\u5E76\u66F4\u6539\u3002","memory.text":"\u8981\u8BB0\u4F4F\u7684\u5185\u5BB9","memory.until":"\u6709\u6548\u671F\u81F3\uFF08\u53EF\u9009\uFF09","memory.none":"\u8FD8\u6CA1\u6709\u8BB0\u5FC6","memory.none_next":"\u5BF9 Assist \u8BF4\u201C\u8BB0\u4F4F\u5907\u7528\u94A5\u5319\u5728\u5DE5\u5177\u68DA\u91CC\u201D\uFF0C\u6216\u70B9\u201C\u6DFB\u52A0\u201D\u3002","memory.no_match":"\u6CA1\u6709\u627E\u5230","memory.no_match_next":"\u6362\u4E2A\u8BF4\u6CD5\uFF0C\u6216\u653E\u5BBD\u7B5B\u9009\u6761\u4EF6\u3002","memory.source":"\u6765\u6E90","memory.sources":"\u4F9D\u636E","memory.earlier":"\u4E4B\u524D\u7684\u7248\u672C","memory.when":"\u65F6\u95F4","memory.inferred":"\u63A8\u65AD","memory.inferred_help":"\u6CA1\u6709\u4EBA\u660E\u786E\u8BF4\u8FC7\u3002\u5982\u679C\u4E0D\u5BF9\uFF0C\u8BF7\u7F16\u8F91\u6216\u5FD8\u8BB0\u5B83\u3002","memory.repeated":"\u518D\u6B21\u63D0\u5230","memory.faded":"\u5DF2\u6DE1\u5316","memory.vital":"\u81F3\u5173\u91CD\u8981","memory.vital_help":"\u81F3\u5173\u91CD\u8981\uFF1A\u52A9\u624B\u59CB\u7EC8\u4F1A\u8003\u8651\u5230\uFF0C\u4F8B\u5982\u8FC7\u654F","saved.marked":"\u5DF2\u4FDD\u5B58\u3002","memory.faded_help":"\u5728\u518D\u6B21\u63D0\u5230\u4E4B\u524D\uFF0C\u4E0D\u4F1A\u7528\u4E8E\u5BF9\u8BDD\u3002","memory.expires":"\u6709\u6548\u671F\u81F3","memory.expired":"\u5DF2\u8FC7\u671F","memory.tags":"\u6807\u7B7E","memory.forget":"\u5FD8\u8BB0","memory.forget_ask":"\u6C38\u4E45\u5FD8\u8BB0\u8FD9\u6761\u8BB0\u5FC6\uFF1F","memory.forget_help":"\u5B83\u4E4B\u524D\u7684\u7248\u672C\u3001\u6765\u6E90\u5BF9\u8BDD\u4EE5\u53CA\u7531\u5B83\u751F\u6210\u7684\u5185\u5BB9\u4E5F\u4F1A\u88AB\u6E05\u9664\u3002\u6B64\u64CD\u4F5C\u65E0\u6CD5\u64A4\u9500\u3002","memory.forget_done":"\u5DF2\u5FD8\u8BB0\u3002","memory.share":"\u5206\u4EAB","memory.share_ask":"\u4E0E\u5168\u5BB6\u5206\u4EAB\uFF1F","memory.share_help":"\u5BB6\u91CC\u6BCF\u4E2A\u4EBA\u90FD\u80FD\u770B\u5230\uFF0C\u4E5F\u53EF\u80FD\u88AB\u8BFB\u51FA\u6765\u6216\u51FA\u73B0\u5728\u7FA4\u804A\u4E2D\u3002","memory.share_done":"\u5DF2\u4E0E\u5168\u5BB6\u5206\u4EAB\u3002","memory.corrected":"\u4E4B\u540E\u5DF2\u66F4\u6B63","saved.created":"\u5DF2\u8BB0\u4F4F\u3002","saved.reinforced":"Keepsake \u5DF2\u7ECF\u77E5\u9053\u4E86\u3002","saved.replaced":"\u5DF2\u66F4\u6B63\u3002","saved.moved":"\u5DF2\u66F4\u6539\u8C01\u80FD\u770B\u5230\u3002","saved.unchanged":"\u6CA1\u6709\u4EFB\u4F55\u6539\u52A8\u3002","bank.facts":"\u4E8B\u5B9E","bank.preferences":"\u504F\u597D","bank.goals":"\u76EE\u6807","bank.experience":"\u7ECF\u9A8C","bank.emotions":"\u60C5\u7EEA","bank.sessions":"\u6BCF\u65E5\u6458\u8981","bank.history":"\u5BF9\u8BDD","bank.versions":"Keepsake \u7684\u53D8\u66F4","banks.facts":"\u4E8B\u5B9E","banks.preferences":"\u504F\u597D","banks.goals":"\u76EE\u6807","banks.experience":"\u7ECF\u9A8C","banks.emotions":"\u60C5\u7EEA","banks.sessions":"\u6BCF\u65E5\u6458\u8981","banks.history":"\u5BF9\u8BDD","banks.versions":"\u53D8\u66F4","source.action":"\u52A8\u4F5C","source.assist":"Assist","source.satellite":"\u8BED\u97F3","source.phone":"\u624B\u673A","source.telegram":"Telegram","source.conversation":"\u5BF9\u8BDD","source.panel":"\u672C\u9762\u677F","source.import":"\u5BFC\u5165","source.by_hand":"\u624B\u52A8\u5199\u5165","source.sample":"\u793A\u4F8B","source.caretaker":"\u5BB6\u4E2D\u5DE1\u67E5","source.weekly_compile":"\u6BCF\u5468\u56DE\u987E","source.todo":"\u5F85\u529E\u4E8B\u9879","source.procedure":"\u6210\u529F\u5B8C\u6210\u7684\u4EFB\u52A1","source.talk":"\u4ECE\u5BF9\u8BDD\u4E2D\u5F97\u77E5","source.digest":"\u5F53\u5929\u7684\u5BF9\u8BDD","source.settings":"Keepsake \u7684\u9009\u9879","source.file":"\u8BB0\u5FC6\u6587\u4EF6","source.permear":"PERMEAR","field.name":"\u540D\u5B57","field.mission":"\u4F7F\u547D","field.tone":"\u8BED\u6C14","field.values":"\u4EF7\u503C\u89C2","field.behavior_rules":"\u884C\u4E3A\u89C4\u5219","field.response_style":"\u56DE\u7B54\u98CE\u683C","field.interests":"\u5174\u8DA3","field.observed_patterns":"\u89C4\u5F8B","field.detected_patterns":"\u89C4\u5F8B","field.pending_items":"\u5F85\u5904\u7406\u4E8B\u9879","field.automation_suggestions":"\u5EFA\u8BAE","field.priority":"\u4F18\u5148\u7EA7","field.status":"\u72B6\u6001","field.due":"\u622A\u6B62\u65E5\u671F","field.progress":"\u8FDB\u5C55","field.problem":"\u95EE\u9898","field.solution":"\u89E3\u51B3\u529E\u6CD5","field.root_cause":"\u539F\u56E0","field.applies_to":"\u9002\u7528\u4E8E","field.feeling":"\u60C5\u7EEA","field.intensity":"\u5F3A\u5EA6\uFF08\u6EE1\u5206 10\uFF09","field.trigger":"\u8D77\u56E0","field.quote":"\u539F\u8BDD","field.habits":"\u4E60\u60EF","priority.P0":"\u7D27\u6025","priority.P1":"\u666E\u901A","priority.P2":"\u4EE5\u540E\u518D\u8BF4","status.open":"\u8FDB\u884C\u4E2D","status.done":"\u5DF2\u5B8C\u6210","status.dropped":"\u5DF2\u653E\u5F03","persona.heading":"\u52A9\u624B\u7684\u4EBA\u8BBE","persona.guidelines":"\u5BB6\u89C4\uFF08\u6765\u81EA guidelines.json\uFF09","profile.heading":"\u5173\u4E8E {name}","profile.none":"\u8FD8\u6CA1\u6709\u5185\u5BB9\u3002\u6BCF\u5468\u56DE\u987E\u4F1A\u6839\u636E\u5BF9\u8BDD\u8865\u5145\uFF0C\u4F60\u4E5F\u53EF\u4EE5\u70B9\u94C5\u7B14\u81EA\u5DF1\u586B\u5199\u3002","profile.no_person":"Keepsake \u4E0D\u77E5\u9053\u4F60\u662F\u8C01","profile.no_person_next":"\u8981\u62E5\u6709\u79C1\u5BC6\u8BB0\u5FC6\u548C\u4E2A\u4EBA\u8D44\u6599\uFF0C\u4F60\u7684\u8D26\u53F7\u9700\u8981\u5173\u8054\u4E00\u4F4D\u4EBA\u5458\u3002\u7BA1\u7406\u5458\u53EF\u5728\u201C\u8BBE\u7F6E \u2192 \u4EBA\u5458\u201D\u4E2D\u5173\u8054\u3002","transfer.heading":"\u5BFC\u51FA\u4E0E\u5BFC\u5165","transfer.help":"\u5BFC\u51FA\u5305\u542B\u5168\u5BB6\u7684\u8BB0\u5FC6\u548C\u4F60\u81EA\u5DF1\u7684\u8BB0\u5FC6\u3002\u5BFC\u5165\u652F\u6301\u6587\u672C\u3001Markdown\u3001CSV \u6216 JSON\uFF0C\u5168\u5BB6\u53EF\u89C1\u3002\u5982\u679C\u53EA\u60F3\u81EA\u5DF1\u770B\u5230\uFF0C\u8BF7\u5148\u5728\u5217\u8868\u4E0A\u65B9\u9009\u62E9\u201C\u4EC5\u6211\u53EF\u89C1\u201D\u3002","transfer.help_person":"\u5BFC\u51FA\u5305\u542B\u5168\u5BB6\u7684\u8BB0\u5FC6\u548C {name} \u7684\u8BB0\u5FC6\u3002\u5BFC\u5165\u652F\u6301\u6587\u672C\u3001Markdown\u3001CSV \u6216 JSON\uFF0C\u4E14\u4EC5 {name} \u53EF\u89C1\u3002","transfer.export":"\u5BFC\u51FA","transfer.import":"\u5BFC\u5165","transfer.importing":"\u6B63\u5728\u5BFC\u5165\u2026","transfer.imported":"\u5DF2\u5BFC\u5165 {imported} \u6761\uFF0C\u8DF3\u8FC7 {skipped} \u6761\u3002","transfer.too_large":"\u6587\u4EF6\u8D85\u8FC7 50 MB\u3002\u8BF7\u62C6\u5206\u540E\u5206\u522B\u5BFC\u5165\u3002","transfer.went_to":"\u8FD9\u4E9B\u8BB0\u5FC6\u4EC5 {name} \u53EF\u89C1\uFF0C\u6CE8\u660E\u4E86\u5176\u4ED6\u6240\u6709\u8005\u7684\u9664\u5916\u3002","transfer.split":"\u5168\u5BB6\u53EF\u89C1\uFF1A{shared} \u6761\u3002\u79C1\u5BC6\uFF1A{owned} \u6761\u3002","transfer.reason":"{reason}\uFF1A{count} \u6761\u3002","transfer.unknown_people":"\u5728\u201C\u8BBE\u7F6E \u2192 \u4EBA\u5458\u201D\u4E2D\u627E\u4E0D\u5230\uFF1A{names}\u3002","skipped.known":"\u5DF2\u7ECF\u8BB0\u5F97","skipped.empty":"\u6CA1\u6709\u6587\u5B57","skipped.secret":"\u542B\u6709\u5BC6\u7801\u3001\u53E3\u4EE4\u6216\u5361\u53F7","skipped.unknown_person":"\u5C5E\u4E8E\u8FD9\u91CC\u4E0D\u5B58\u5728\u7684\u4EBA","skipped.no_owner":"\u79C1\u5BC6\uFF0C\u4F46\u6CA1\u6709\u552F\u4E00\u7684\u6240\u6709\u8005","skipped.emotions_off":"\u60C5\u7EEA\u8BB0\u5F55\uFF0C\u8BE5\u529F\u80FD\u5DF2\u5173\u95ED","skipped.emotion_needs_person":"\u6CA1\u6709\u6CE8\u660E\u662F\u8C01\u7684\u60C5\u7EEA\u8BB0\u5F55","decisions.admins_only":"\u7531\u7BA1\u7406\u5458\u51B3\u5B9A","decisions.admins_only_next":"\u4F60\u4ECD\u53EF\u4EE5\u8BA9 Assist \u521B\u5EFA\u81EA\u52A8\u5316\uFF0C\u4E4B\u540E\u4F1A\u8BF7\u7BA1\u7406\u5458\u6279\u51C6\u3002","decisions.none":"\u6CA1\u6709\u5F85\u51B3\u5B9A\u7684\u4E8B\u9879","decisions.none_next":"\u8BA9 Assist \u521B\u5EFA\u4E00\u4E2A\u81EA\u52A8\u5316\uFF0C\u6BD4\u5982\u201C\u65E5\u843D\u65F6\u6253\u5F00\u95E8\u5ECA\u706F\u201D\u3002\u5B83\u4F1A\u5728\u8FD9\u91CC\u7B49\u4F60\u6279\u51C6\u3002","decisions.gone":"\u94FE\u63A5\u4E2D\u7684\u63D0\u8BAE\u5DF2\u4E0D\u518D\u4FDD\u7559\u3002\u53EF\u5728\u51B3\u5B9A\u8BB0\u5F55\u4E2D\u67E5\u770B\u7ED3\u679C\u3002","decisions.include_missing":"Home Assistant \u52A0\u8F7D Keepsake \u7684\u6587\u4EF6\u540E\uFF0C\u5DF2\u6279\u51C6\u7684\u81EA\u52A8\u5316\u624D\u80FD\u8FD0\u884C\u3002\u201C\u4FEE\u590D\u201D\u53EF\u4EE5\u5E2E\u4F60\u5B8C\u6210\u8BBE\u7F6E\u3002","decisions.open_repairs":"\u6253\u5F00\u4FEE\u590D","decisions.earlier":"\u4E4B\u524D\u7684\u63D0\u8BAE","decisions.details":"\u8BE6\u60C5","decisions.asked_by":"\u7531 {name} \u63D0\u51FA","decisions.decided_by":"\u7531 {name} \u51B3\u5B9A","decisions.reason":"\u539F\u56E0","decisions.touches":"\u6D89\u53CA","decisions.how_to_undo":"\u5982\u4F55\u64A4\u9500","decisions.if_ignored":"\u5982\u679C\u4E0D\u5904\u7406","decisions.yaml":"\u663E\u793A YAML","decisions.yaml_before":"\u663E\u793A\u4FEE\u6539\u524D\u7684 YAML","decisions.approve":"\u6279\u51C6","decisions.decline":"\u62D2\u7EDD","decisions.undo_help":"\u5C06\u6062\u590D\u5230\u6279\u51C6\u4E4B\u524D\u7684\u72B6\u6001\u3002","decisions.reopen":"\u518D\u6B21\u63D0\u8BAE","proposal.pending":"\u5F85\u51B3\u5B9A","proposal.approved":"\u5DF2\u6279\u51C6\uFF0C\u5C1A\u672A\u8FD0\u884C","proposal.applying":"\u6B63\u5728\u5E94\u7528","proposal.applied":"\u5DF2\u5E94\u7528","proposal.declined":"\u5DF2\u62D2\u7EDD","proposal.expired":"\u5DF2\u8FC7\u671F","proposal.failed":"\u5931\u8D25","proposal.undoing":"\u6B63\u5728\u64A4\u9500","proposal.undone":"\u5DF2\u64A4\u9500","backtest.heading":"\u7528\u6700\u8FD1\u7684\u5386\u53F2\u8BB0\u5F55\u8BD5\u8FD0\u884C","backtest.run":"\u672C\u4F1A\u8FD0\u884C","backtest.by_hand":"\u624B\u52A8\u64CD\u4F5C","audit.heading":"\u51B3\u5B9A\u8BB0\u5F55","audit.none":"\u8FD8\u6CA1\u6709\u8BB0\u5F55","audit.none_next":"\u6BCF\u9879\u63D0\u8BAE\u548C\u51B3\u5B9A\u90FD\u4F1A\u8BB0\u5728\u8FD9\u91CC\uFF0C\u5E76\u6CE8\u660E\u662F\u8C01\u505A\u7684\u3002","event.proposed":"\u5DF2\u63D0\u8BAE","event.approved":"\u5DF2\u6279\u51C6","event.declined":"\u5DF2\u62D2\u7EDD","event.expired":"\u5DF2\u8FC7\u671F","event.applied":"\u5DF2\u5E94\u7528","event.failed":"\u5931\u8D25","event.undone":"\u5DF2\u64A4\u9500","event.undo_failed":"\u64A4\u9500\u5931\u8D25","event.recovered":"\u4E2D\u65AD\u540E\u5DF2\u6062\u590D","event.forgot":"\u5FD8\u8BB0\u4E86\u4E00\u6761\u8BB0\u5FC6","habits.heading":"\u4E60\u60EF","habits.help":"\u5BB6\u91CC\u7684\u4E60\u60EF\u53D1\u751F\u5728\u4EC0\u4E48\u65F6\u5019\u3002\u9009\u62E9\u4E00\u9879\u53EF\u5355\u72EC\u67E5\u770B\u3002","habits.map":"\u6309\u661F\u671F\u548C\u5C0F\u65F6\u663E\u793A\u7684\u4E60\u60EF\u3002\u6700\u5E38\u89C1\uFF1A{when}","habits.less":"\u5C11","habits.more":"\u591A","habits.last_seen":"\u6700\u8FD1\u4E00\u6B21\uFF1A{day}","habits.fading":"\u6B63\u5728\u51CF\u5C11","habits.proposal":"\u67E5\u770B\u63D0\u8BAE\u7684\u81EA\u52A8\u5316","habits.none":"\u8FD8\u6CA1\u6709\u53D1\u73B0\u4E60\u60EF","habits.none_next":"\u7167\u5E38\u751F\u6D3B\u5373\u53EF\u3002\u53D1\u73B0\u4E60\u60EF\u5927\u7EA6\u9700\u8981\u4E09\u5468\uFF0CKeepsake \u76EE\u524D\u5DF2\u89C2\u5BDF {count} \u5929\u3002","rules.heading":"\u5B66\u4F1A\u7684\u6307\u4EE4","rules.help":"\u8FD9\u4E9B\u6307\u4EE4\u4F1A\u7ACB\u5373\u6267\u884C\uFF0C\u65E0\u9700\u6A21\u578B\u3002","rules.uses":"\u5DF2\u4F7F\u7528 {count} \u6B21","rules.export":"\u8F6C\u4E3A\u81EA\u52A8\u5316","rules.exported":"\u5DF2\u63D0\u8BAE\u4E3A\u81EA\u52A8\u5316\u3002\u7BA1\u7406\u5458\u53EF\u5728\u201C\u51B3\u5B9A\u201D\u4E2D\u6279\u51C6\u3002","rules.delete_this":"\u5220\u9664\u201C{name}\u201D","rules.delete_help":"\u8FD9\u53E5\u8BDD\u5C06\u91CD\u65B0\u4EA4\u7ED9\u6A21\u578B\u5904\u7406\u3002\u5982\u679C\u53EA\u60F3\u6682\u65F6\u505C\u7528\uFF0C\u8BF7\u6539\u4E3A\u5173\u95ED\u5B83\u3002","rules.none":"\u8FD8\u6CA1\u6709\u5B66\u4F1A\u6307\u4EE4","rules.none_next":"\u6A21\u578B\u8FDE\u7EED\u4E09\u6B21\u4EE5\u76F8\u540C\u65B9\u5F0F\u5B8C\u6210\u7684\u4E8B\u4F1A\u6210\u4E3A\u6307\u4EE4\u3002\u4E5F\u53EF\u4EE5\u76F4\u63A5\u6559\u5B83\uFF1A\u201C\u5F53\u6211\u8BF4\u770B\u7535\u5F71\uFF0C\u5C31\u8C03\u6697\u5BA2\u5385\u7684\u706F\u201D\u3002","rules.on":"\u5DF2\u5F00\u542F\uFF1A\u201C{name}\u201D","rules.off":"\u5DF2\u5173\u95ED\uFF1A\u201C{name}\u201D","rules.automated":"\u7531\u81EA\u52A8\u5316\u6267\u884C","rules.delete_automation_help":"\u8FD9\u6761\u6307\u4EE4\u6709\u5BF9\u5E94\u7684\u81EA\u52A8\u5316\u3002\u7BA1\u7406\u5458\u4F1A\u5728\u201C\u51B3\u5B9A\u201D\u4E2D\u6536\u5230\u4E00\u5E76\u79FB\u9664\u5B83\u7684\u63D0\u8BAE\u3002","rules.deleted":"\u5DF2\u5220\u9664\uFF1A\u201C{name}\u201D","rules.removal_proposed":"\u201C{name}\u201D\u7684\u81EA\u52A8\u5316\u4F1A\u4FDD\u7559\u5230\u7BA1\u7406\u5458\u5728\u201C\u51B3\u5B9A\u201D\u4E2D\u6279\u51C6\u79FB\u9664\u4E3A\u6B62\u3002","origin.learned":"\u81EA\u5DF1\u5B66\u4F1A","origin.taught":"\u7531\u4F60\u6559\u4F1A","origin.written":"\u624B\u52A8\u5199\u5165","usage.heading":"\u65E0\u9700\u6A21\u578B\u7684\u56DE\u7B54","usage.summary":"{total} \u6B21\u8BF7\u6C42\u4E2D\u7684 {without} \u6B21","usage.day":"{day}\uFF1A{without_model} \u6B21\u672A\u7528\u6A21\u578B\uFF0C{with_model} \u6B21\u4F7F\u7528\u6A21\u578B","usage.with":"\u4F7F\u7528\u6A21\u578B","usage.without":"\u672A\u7528\u6A21\u578B","usage.none":"\u8FD9\u6BB5\u65F6\u95F4\u6CA1\u6709\u5BF9\u8BDD","usage.none_next":"\u5728\u201C\u8BBE\u7F6E \u2192 \u8BED\u97F3\u52A9\u624B\u201D\u4E2D\u5C06 Keepsake \u8BBE\u4E3A\u5BF9\u8BDD\u4EE3\u7406\uFF0C\u7136\u540E\u548C\u5B83\u8BF4\u8BDD\u3002","versions.heading":"\u6BCF\u5468\u7684\u53D8\u5316","versions.version":"\u7248\u672C {number}","versions.current":"\u5F53\u524D","versions.no_changes":"\u6B64\u7248\u672C\u6CA1\u6709\u4F60\u80FD\u770B\u5230\u7684\u66F4\u6539\u3002","versions.undo":"\u64A4\u9500\u8FD9\u4E9B\u66F4\u6539","versions.restore":"\u56DE\u5230\u6B64\u7248\u672C","versions.restore_ask":"\u56DE\u5230\u7248\u672C {number}\uFF1F","versions.restore_help":"\u6B64\u540E\u5BF9\u4EBA\u8BBE\u3001\u4E2A\u4EBA\u8D44\u6599\u548C\u6D1E\u5BDF\u7684\u6240\u6709\u66F4\u6539\u90FD\u4F1A\u64A4\u9500\uFF0C\u5305\u62EC\u4F60\u81EA\u5DF1\u7684\u7F16\u8F91\u3002\u6B64\u64CD\u4F5C\u4E5F\u53EF\u4EE5\u64A4\u9500\u3002\u5DF2\u5FD8\u8BB0\u7684\u5185\u5BB9\u4E0D\u4F1A\u6062\u590D\u3002","versions.roll_back":"\u56DE\u6EDA","versions.restored":"\u5DF2\u56DE\u5230\u7248\u672C {number}\u3002","versions.none":"\u8FD8\u6CA1\u6709\u6BCF\u5468\u56DE\u987E","versions.none_next":"Keepsake \u6BCF\u5468\u603B\u7ED3\u4E00\u6B21\u5B66\u5230\u7684\u5185\u5BB9\u3002\u5C4A\u65F6\u53EF\u4EE5\u56DE\u6765\u67E5\u770B\u6BCF\u9879\u66F4\u6539\uFF0C\u4E0D\u6EE1\u610F\u7684\u53EF\u4EE5\u64A4\u9500\u3002","versions.undone":"\u5DF2\u64A4\u9500\u7248\u672C {number} \u7684\u66F4\u6539\uFF0C\u4E4B\u540E\u7684\u66F4\u6539\u4FDD\u6301\u4E0D\u53D8\u3002","file.soul.json":"\u4EBA\u8BBE","file.users.json":"\u4E2A\u4EBA\u8D44\u6599","file.insights.json":"\u6D1E\u5BDF","file.banks":"\u8BB0\u5FC6","why.turns":"\u6700\u8FD1\u7684\u8BF7\u6C42","why.heading":"\u4E3A\u4EC0\u4E48\u8FD9\u6837\u56DE\u7B54\uFF1F","why.route":"\u7ECF\u8FC7\u7684\u8DEF\u5F84","why.agent":"\u56DE\u7B54\u8005","why.tools":"\u4F7F\u7528\u7684\u5DE5\u5177","why.tool_failed":"{name}\uFF08\u5931\u8D25\uFF09","why.recalled":"\u60F3\u8D77\u7684\u8BB0\u5FC6","why.nothing_recalled":"\u8FD9\u6B21\u56DE\u7B54\u6CA1\u6709\u7528\u5230\u8BB0\u5FC6\u3002","why.prompt":"Keepsake \u5728\u63D0\u793A\u8BCD\u4E2D\u6DFB\u52A0\u7684\u786E\u5207\u5185\u5BB9","why.no_prompt":"\u6CA1\u6709\u6DFB\u52A0\u4EFB\u4F55\u5185\u5BB9\u3002","why.none":"\u6700\u8FD1\u6CA1\u6709\u8BF7\u6C42","why.none_next":"\u901A\u8FC7 Assist \u6216 Telegram \u5BF9 Keepsake \u8BF4\u53E5\u8BDD\uFF0C\u5C31\u80FD\u5728\u8FD9\u91CC\u770B\u5230\u5B83\u662F\u5982\u4F55\u5F97\u51FA\u56DE\u7B54\u7684\u3002Keepsake \u91CD\u542F\u540E\u6B64\u5217\u8868\u4F1A\u6E05\u7A7A\u3002","why.corrected":"\u8FD9\u91CC\u663E\u793A\u7684\u662F\u5F53\u65F6\u7684\u5185\u5BB9\u3002\u6253\u5F00\u5DF2\u66F4\u6B63\u7684\u8BB0\u5FC6\uFF0C\u53EF\u67E5\u770B\u73B0\u5728\u7684\u5185\u5BB9\u3002","route.answer":"\u662F\u6216\u5426","route.rule":"\u5B66\u4F1A\u7684\u6307\u4EE4","route.sentence":"Keepsake \u81EA\u5DF1","route.trigger":"\u81EA\u52A8\u5316","route.intent":"Home Assistant","route.model":"\u4F60\u7684\u4EE3\u7406","route.code":"\u5BB6\u91CC\u7684\u5BC6\u7801","route_help.answer":"\u8FD9\u662F\u5BF9 Keepsake \u6240\u63D0\u95EE\u9898\u7684\u56DE\u7B54\uFF0C\u6CA1\u6709\u7528\u5230\u6A21\u578B\u3002","route_help.rule":"\u5339\u914D\u5230\u5B66\u4F1A\u7684\u6307\u4EE4\uFF0C\u56E0\u6B64\u65E0\u9700\u6A21\u578B\u3002","route_help.sentence":"Keepsake \u81EA\u5DF1\u5C31\u542C\u61C2\u4E86\uFF0C\u56E0\u6B64\u65E0\u9700\u6A21\u578B\u3002","route_help.trigger":"\u4F60\u7684\u67D0\u4E2A\u81EA\u52A8\u5316\u4F1A\u54CD\u5E94\u8FD9\u53E5\u8BDD\uFF0C\u56E0\u6B64\u65E0\u9700\u6A21\u578B\u3002","route_help.intent":"Home Assistant \u7528\u5185\u7F6E\u8BED\u53E5\u5904\u7406\u4E86\u8FD9\u53E5\u8BDD\uFF0C\u6CA1\u6709\u7528\u5230\u6A21\u578B\u3002","route_help.model":"\u6CA1\u6709\u66F4\u7B80\u5355\u7684\u65B9\u5F0F\u53EF\u7528\uFF0C\u56E0\u6B64\u4EA4\u7ED9\u4E86\u4F60\u7684\u5BF9\u8BDD\u4EE3\u7406\u3002","route_help.code":"\u8FD9\u4E0E\u5BB6\u91CC\u7684\u5BC6\u7801\u6709\u5173\uFF0C\u7531 Keepsake \u81EA\u5DF1\u5904\u7406\uFF0C\u6CA1\u6709\u6A21\u578B\u770B\u5230\u5B83\u3002","outcome.not_understood":"\u6CA1\u542C\u61C2","outcome.failed":"\u672A\u6210\u529F","outcome_help.not_understood":"\u8FD9\u53E5\u8BDD\u6CA1\u6709\u88AB\u542C\u61C2\uFF0C\u6240\u4EE5\u4EC0\u4E48\u4E5F\u6CA1\u505A\u3002\u8BF7\u6362\u4E2A\u8BF4\u6CD5\u3002","outcome_help.failed":"\u8BF7\u6C42\u8D70\u5230\u4E86\u8FD9\u4E00\u6B65\uFF0C\u4F46\u6CA1\u80FD\u5B8C\u6210\u3002","reminders.none":"\u6CA1\u6709\u63D0\u9192","reminders.none_next":"\u5BF9 Assist \u8BF4\u201C\u660E\u5929\u4E0A\u5348\u4E5D\u70B9\u63D0\u9192\u6211\u6D47\u82B1\u201D\uFF0C\u6216\u70B9\u201C\u6DFB\u52A0\u201D\u3002","reminders.add_heading":"\u6DFB\u52A0\u63D0\u9192","reminders.text":"\u63D0\u9192\u5185\u5BB9","reminders.day":"\u65E5\u671F","reminders.time":"\u65F6\u95F4","reminders.repeat":"\u91CD\u590D","reminders.whom":"\u63D0\u9192\u8C01","reminders.me":"\u6211","reminders.for_you":"\u7ED9\u4F60","reminders.for_household":"\u7ED9\u5168\u5BB6","reminders.for":"\u7ED9 {name}","reminders.from":"\u6765\u81EA {name}","reminders.done":"\u5B8C\u6210","reminders.snooze":"\u63A8\u8FDF","reminders.cancel":"\u53D6\u6D88","reminders.ten_minutes":"10 \u5206\u949F","reminders.an_hour":"\u4E00\u5C0F\u65F6","reminders.a_day":"\u4E00\u5929","reminders.keep":"\u8FD4\u56DE","reminders.after_done":"\u5DF2\u5B8C\u6210\uFF1A{text}","reminders.after_snooze":"\u5DF2\u63A8\u8FDF\uFF1A{text}","reminders.after_cancel":"\u5DF2\u53D6\u6D88\uFF1A{text}","reminders.next":"\u4E0B\u6B21\uFF1A{when}","reminder.delivered":"\u5DF2\u53D1\u9001","reminder.held":"\u5DF2\u5230\u65F6\u95F4\uFF0C\u4F46\u65E0\u6CD5\u79C1\u4E0B\u53D1\u9001","reminder.unconfirmed":"\u53EF\u80FD\u6CA1\u6709\u9001\u8FBE","repeat.never":"\u4E0D\u91CD\u590D","repeat.daily":"\u6BCF\u5929","repeat.weekdays":"\u5468\u4E00\u81F3\u5468\u4E94","repeat.weekly":"\u6BCF\u5468","repeat.fortnightly":"\u6BCF\u4E24\u5468","repeat.monthly":"\u6BCF\u6708","repeat.yearly":"\u6BCF\u5E74","start.heading":"\u5F00\u59CB\u4F7F\u7528","start.hide":"\u9690\u85CF","start.hidden":"\u5DF2\u9690\u85CF\u201C\u5F00\u59CB\u4F7F\u7528\u201D\u3002","start.done":"\u5DF2\u5B8C\u6210","start.to_do":"\u672A\u5B8C\u6210","start.assist":"\u8FDE\u63A5 Assist","start.assist_help":"\u628A\u8BED\u97F3\u52A9\u624B\u7684\u5BF9\u8BDD\u4EE3\u7406\u8BBE\u4E3A Keepsake\u3002","start.open_assist":"\u6253\u5F00\u8BED\u97F3\u52A9\u624B","start.people":"\u5173\u8054\u5BB6\u5EAD\u6210\u5458","start.logins_help":"\u8FD9\u4E9B\u767B\u5F55\u8D26\u6237\u8FD8\u6CA1\u6709\u5BF9\u5E94\u7684\u4EBA\u5458\uFF1A{names}\u3002","start.chats_help":"\u8BF7\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u6307\u5B9A\u8FD9\u4E9B Telegram \u804A\u5929\u5C5E\u4E8E\u8C01\uFF1A{names}\u3002","start.open_people":"\u6253\u5F00\u4EBA\u5458","start.open_options":"\u6253\u5F00 Keepsake \u8BBE\u7F6E","start.channel":"\u6D4B\u8BD5\u6D88\u606F","start.channel_help":"\u7B80\u62A5\u548C\u8B66\u62A5\u4F1A\u53D1\u5230\uFF1A{names}\u3002","start.notifications":"Home Assistant \u7684\u901A\u77E5","start.test":"\u53D1\u9001\u6D4B\u8BD5\u6D88\u606F","start.sent":"\u6D4B\u8BD5\u6D88\u606F\u5DF2\u53D1\u5230\uFF1A{names}\u3002","start.not_sent":"\u6D4B\u8BD5\u6D88\u606F\u6CA1\u80FD\u53D1\u5230\uFF1A{names}\u3002\u8BF7\u5728\u201C\u8BBE\u7F6E \u2192 \u8BBE\u5907\u4E0E\u670D\u52A1\u201D\u4E2D\u68C0\u67E5\u540E\u91CD\u8BD5\u3002","start.search":"\u641C\u7D22\u5C31\u7EEA","start.try":"\u8BD5\u7740\u5BF9 Assist \u8BF4","start.unreachable_help":"\u79C1\u4EBA\u63D0\u9192\u8FD8\u65E0\u6CD5\u9001\u8FBE\uFF1A{names}\u3002\u8BF7\u5728\u4ED6\u4EEC\u7684\u624B\u673A\u4E0A\u767B\u5F55 Home Assistant \u5E94\u7528\uFF0C\u6216\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u5173\u8054\u4ED6\u4EEC\u7684 Telegram \u804A\u5929\u3002","try.remember":"\u8BB0\u4F4F\u5907\u7528\u94A5\u5319\u5728\u5DE5\u5177\u68DA\u91CC","try.ask":"\u5907\u7528\u94A5\u5319\u5728\u54EA\u91CC\uFF1F","try.remind":"\u5341\u5206\u949F\u540E\u63D0\u9192\u6211\u6D47\u82B1","try.history":"\u4ECA\u5929\u5BB6\u91CC\u53D1\u751F\u4E86\u4EC0\u4E48\uFF1F","roles.heading":"\u5404\u4F20\u611F\u5668\u7684\u7528\u9014","roles.help":"\u5BF9\u51B7\u51BB\u67DC\u3001\u623F\u95F4\u6216\u5165\u6237\u95E8\uFF0CKeepsake \u4F1A\u63D0\u9192\u4E0D\u540C\u7684\u4E8B\u3002\u5982\u679C\u5B83\u731C\u9519\u4E86\uFF0C\u8BF7\u5728\u8FD9\u91CC\u66F4\u6B63\u3002","roles.none":"\u8FD8\u6CA1\u6709\u5173\u6CE8\u4EFB\u4F55\u4F20\u611F\u5668\u3002","roles.search":"\u67E5\u627E\u4F20\u611F\u5668","roles.no_match_next":"\u8FD9\u91CC\u53EA\u5217\u51FA Keepsake \u5173\u6CE8\u7684\u4F20\u611F\u5668\u3002","roles.guess":"{role}\uFF08Keepsake \u7684\u5224\u65AD\uFF09","roles.decide":"\u8BA9 Keepsake \u5224\u65AD","roles.saved":"{name}\uFF1A{role}","role.freezer":"\u51B7\u51BB\u67DC","role.fridge":"\u51B0\u7BB1","role.pipe":"\u53EF\u80FD\u51BB\u4F4F\u7684\u6C34\u7BA1","role.room":"\u5BA4\u6E29","role.measurement":"\u5176\u4ED6\u6D4B\u91CF\u503C","role.battery":"\u7535\u6C60","role.outside_door":"\u5165\u6237\u95E8","role.inside_door":"\u5BA4\u5185\u95E8","role.cold_door":"\u51B0\u7BB1\u6216\u51B7\u51BB\u67DC\u7684\u95E8","role.window":"\u7A97\u6237","role.lock":"\u95E8\u9501","role.motion":"\u4EBA\u4F53\u79FB\u52A8","role.leak":"\u6F0F\u6C34","role.rain":"\u96E8\u6C34","role.smoke":"\u70DF\u96FE","role.gas":"\u71C3\u6C14","role.carbon_monoxide":"\u4E00\u6C27\u5316\u78B3","role.problem":"\u8BBE\u5907\u6545\u969C","role.other":"\u5176\u4ED6","role.alarm":"\u8B66\u62A5\u5668","role.door":"\u95E8","role.light":"\u706F","role.activity":"\u6D3B\u52A8","role.thermometer":"\u6E29\u5EA6\u8BA1","cause.weekly_compile":"\u6BCF\u5468\u56DE\u987E","cause.approval":"\u5DF2\u6279\u51C6\u7684\u63D0\u8BAE","cause.by_hand":"\u624B\u52A8\u7F16\u8F91","cause.first":"\u6700\u521D\u7684\u72B6\u6001"};var W3={en:T2,pt:G5,zh:q5},z5=864e5,T1=(M,V)=>new Date(Date.parse(M)+V*z5).toISOString().slice(0,10),s2=class{constructor(V){this.formats=new Map;let C=W3[V.language.split("-")[0]];this.words=C??T2,this.language=C?V.language:"en-GB";let H={12:"h12",24:"h23"};this.settings={timeZone:V.config.time_zone,hourCycle:H[V.locale.time_format]}}say(V,C={}){let H=this.words[V].split("|");return H[C.count===1?0:H.length-1].replace(/{(\w+)}/g,(L,e)=>{let r=C[e]??"";return typeof r=="number"?this.number(r):r})}name(V,C){return this.words[`${V}.${C}`]??C.replaceAll("_"," ")}number(V,C){return V.toLocaleString(this.language,C)}time(V){return this.format(V,{hour:"numeric",minute:"2-digit"})}clock(V){return this.format(`2024-01-01T${V}Z`,{hour:"numeric",minute:"2-digit",timeZone:"UTC"})}dateOf(V=Date.now()){return this.format(V,{dateStyle:"short"},"sv")}partOfDay(V){let C=this.format(V,{timeStyle:"short",hourCycle:"h23"},"sv");return(Number(C.slice(0,2))*60+Number(C.slice(3)))/1440}date(V,C={}){let H=V.slice(0,4)===this.dateOf().slice(0,4)?void 0:"numeric";return this.format(V,{year:H,month:"short",day:"numeric",timeZone:"UTC",...C})}day(V,C){let H=(Date.parse(V)-Date.parse(this.dateOf()))/z5,L=["yesterday","today","tomorrow"][H+1];return L?this.say(L):this.date(V,C)}moment(V){return this.say("moment",{day:this.day(this.dateOf(V)),time:this.time(V)})}weekday(V){return this.format(T1("2024-01-01",V),{weekday:"short",timeZone:"UTC"})}hour(V){return this.format(Date.UTC(2024,0,1,V),{hour:"numeric",timeZone:"UTC"})}format(V,C,H){let L=JSON.stringify(C);if(!this.formats.has(L)){let r={...this.settings,...C};this.formats.set(L,new Intl.DateTimeFormat(H??this.language,r))}let e=new Date(V);return Number.isNaN(e.getTime())?String(V):this.formats.get(L).format(e)}};var K5=Z`
figure {
display: grid;
gap: 8px;
padding: 12px;
border-radius: 8px;
background: var(--wash);
}
.replay {
display: flex;
gap: 3px;
color: var(--quiet);
font-size: 11px;
}
.replay > div {
flex: 1;
min-width: 0;
text-align: center;
}
.replay > .hours {
flex: none;
display: flex;
flex-direction: column;
justify-content: space-between;
height: 112px;
padding-inline-end: 4px;
text-align: end;
line-height: 1;
}
.track {
position: relative;
height: 112px;
margin-bottom: 2px;
border-radius: 4px;
background: var(--card);
}
.track i {
position: absolute;
left: 50%;
translate: -50% -50%;
}
i.run {
width: 8px;
height: 8px;
border-radius: 50%;
background: var(--primary-color);
}
i.hand {
width: 14px;
height: 14px;
border: 2px solid var(--warning-color);
border-radius: 50%;
}
.legend i {
vertical-align: middle;
}
`;function j5(M,V){let{text:C,replayed:H,start:L,end:e,runs:r,manual:i}=V,o=t`<figcaption>
<strong>${M.say("backtest.heading")}</strong>
<p class="text">${C}</p>
</figcaption>`;if(!H||!(r.length||i.length))return t`<figure>${o}</figure>`;let p=[];for(let m=M.dateOf(L);m<=M.dateOf(e);m=T1(m,1))p.push(m);let d=[...i.map(m=>({at:m,kind:"hand"})),...r.map(({at:m})=>({at:m,kind:"run"}))].map(m=>({...m,day:M.dateOf(m.at)})),n=m=>t`<div>
<div class="track">
${d.filter(l=>l.day===m).map(({at:l,kind:f})=>t`<i
class=${f}
style="top: ${M.partOfDay(l)*100}%"
title=${M.moment(l)}
></i>`)}
</div>
${Number(m.slice(8))}
</div>`;return t`<figure>
${o}
<div class="replay" role="img" aria-label=${C}>
<div class="hours">${[0,12,24].map(m=>t`<span>${M.hour(m)}</span>`)}</div>
${p.map(n)}
</div>
<div class="legend">
<span><i class="run"></i>${M.say("backtest.run")}</span>
${i.length?t`<span><i class="hand"></i>${M.say("backtest.by_hand")}</span>`:a}
</div>
</figure>`}var Y5=Z`
.description p {
margin-block: 4px;
white-space: pre-wrap;
}
.description ul {
margin-inline-start: 4px;
padding-inline-start: 12px;
border-inline-start: 2px solid color-mix(in srgb, var(--accent) 55%, transparent);
}
`,X5=({text:M,children:V})=>t`<p class="text">${M}</p>
${V.length?t`<ul>
${V.map(C=>t`<li>${X5(C)}</li>`)}
</ul>`:a}`,J5=M=>t`<div class="description">${M.map(X5)}</div>`;var F2={pending:"accent",approved:"careful",applied:"good",failed:"bad",undo_failed:"bad"},r1=class extends x{constructor(){super(...arguments);this.full=!1}render(){let{title:C,status:H,result:L}=this.proposal;return t`<article class="card" aria-labelledby="title">
<div>
<div class="row">
<h2 id="title" class="grow text">${C}</h2>
${k(this.words.name("proposal",H),F2[H])}
</div>
<p class="quiet">${this.byline()}</p>
</div>
${L?t`<p class="text">${L}</p>`:a}
${this.full?this.description():t`<details>
<summary>${this.say("decisions.details")}</summary>
<div class="stack">${this.description()}</div>
</details>`}
${this.actions()}
</article>`}byline(){let{asked_by:C,created:H,decided_by:L,decided:e}=this.proposal,[r,i,o]=L&&e?[L,e,"decisions.decided_by"]:[C,H,"decisions.asked_by"];return h(r.name&&this.say(o,{name:r.name}),this.words.name("source",r.via),this.words.moment(i))}description(){let{description:C,warnings:H,sensitive:L,backtest:e,preview:r,previous:i,...o}=this.proposal,p=(d,n)=>n?t`<details>
<summary>${d}</summary>
<pre>${n}</pre>
</details>`:a;return t`${J5(C)}
${H.map((d,n)=>L&&!n?y("bad",s5,d):y("careful",D1,d))}
${e?j5(this.words,e):a}
${W([[this.say("decisions.reason"),o.reason],[this.say("decisions.touches"),o.touches.map(({name:d})=>d).join(", ")],[this.say("decisions.how_to_undo"),o.undo],[this.say("decisions.if_ignored"),o.status==="pending"&&o.if_ignored]])}
${r||i?t`<div>${p(this.say("decisions.yaml"),r)} ${p(this.say("decisions.yaml_before"),i)}</div>`:a}`}actions(){let{id:C,digest:H,status:L,can_undo:e,can_reopen:r}=this.proposal,i=(o,p,d)=>O([C,H,L].join(),o,p,d);return L==="pending"?t`<div class="row end">
${i(this.say("decisions.decline"),()=>this.decide(!1))}
${i([u(W1),this.say("decisions.approve")],()=>this.decide(!0),"main")}
</div>`:!e&&!r?a:t`<div class="row end">
${e?i([u(C2),this.say("undo")],()=>this.undo()):i(this.say("decisions.reopen"),()=>this.send("reopen"))}
</div>`}async decide(C){let{sensitive:H,title:L,warnings:e,digest:r}=this.proposal,i={heading:L,text:e[0]??"",action:this.say("decisions.approve"),danger:!0};C&&H&&!await this.home.frame.confirm(i)||await this.send("decide",{approve:C,digest:r})}async undo(){let{title:C}=this.proposal,H={heading:C,text:this.say("decisions.undo_help"),action:this.say("undo")};await this.home.frame.confirm(H)&&await this.send("undo")}send(C,H={}){return this.attempt("proposals",async()=>{let{proposal:L}=await this.home.ask(`proposals/${C}`,{proposal_id:this.proposal.id,...H}),e=C==="decide"&&(L.can_undo||L.status==="declined");this.home.frame.toast(L.status==="failed"&&L.result?L.result:h(L.title,this.words.name("proposal",L.status)),e?()=>this.home.ask("proposals/undo",{proposal_id:L.id}):void 0)})}};r1.styles=[g,K5,Y5],A([c({attribute:!1})],r1.prototype,"proposal",2),A([c({attribute:!1})],r1.prototype,"full",2),r1=A([v("keepsake-proposal")],r1);var C3=10,F1=class extends x{constructor(){super(...arguments);this.offset=0;this.trail=new S(this,"proposals/audit",["proposals","memories"],()=>({offset:this.offset,limit:C3}))}render(){return t`<section class="card">
<h2>${this.say("audit.heading")}</h2>
${this.result(this.trail,({entries:C,total:H})=>H?t`<ol class="list">
${C.map(L=>this.entry(L))}
</ol>
${this.pager(this.offset,C3,H,L=>this.offset=L)}`:this.empty(a1,"audit.none",this.say("audit.none_next")))}
</section>`}entry({at:C,event:H,title:L,who:e,via:r,detail:i}){return t`<li>
<p>
${k(this.words.name("event",H),F2[H])} <span class="text">${L}</span>
</p>
${i&&H!=="proposed"?t`<p class="quiet text">${i}</p>`:a}
<p class="quiet">
${h(e,r&&this.words.name("source",r),this.words.moment(C))}
</p>
</li>`}};A([s()],F1.prototype,"offset",2),F1=A([v("keepsake-audit")],F1);var H3=10,V3=["pending","approved","applying"],l1=class extends x{constructor(){super(...arguments);this.chosen=null;this.offset=0;this.list=new S(this,"proposals/list",["proposals"],()=>this.home.overview.admin?{}:null)}render(){return this.home.overview.admin?t`<div class="columns">
<div class="stack">
${this.result(this.list,({proposals:C,include_missing:H})=>this.proposals(C,H))}
</div>
<keepsake-audit .home=${this.home}></keepsake-audit>
</div>`:t`<section class="card">
${this.empty(G,"decisions.admins_only",this.say("decisions.admins_only_next"))}
</section>`}proposals(C,H){let L=C.filter(({id:d})=>d===this.chosen),e=C.filter(({id:d})=>d!==this.chosen),r=[...L,...e.filter(({status:d})=>V3.includes(d))],i=e.filter(({status:d})=>!V3.includes(d)),o=t`<a class="button" href="/config/repairs"
>${this.say("decisions.open_repairs")}</a
>`,p=(d,n)=>B(d,({id:m})=>m,m=>t`<keepsake-proposal
.home=${this.home}
.proposal=${m}
.full=${n}
></keepsake-proposal>`);return t`${this.chosen&&!L.length?y("plain",j1,this.say("decisions.gone")):a}
${H&&r.length?y("careful",H2,this.say("decisions.include_missing"),o):a}
${r.length?p(r,!0):t`<section class="card">
${this.empty(K2,"decisions.none",this.say("decisions.none_next"))}
</section>`}
${i.length?t`<h2>${this.say("decisions.earlier")}</h2>`:a}
${p(i.slice(this.offset,this.offset+H3),!1)}
${this.pager(this.offset,H3,i.length,d=>this.offset=d)}`}};A([c({attribute:!1})],l1.prototype,"chosen",2),A([s()],l1.prototype,"offset",2),l1=A([v("keepsake-decisions")],l1);var l2=new Map,L3=M=>[...M.querySelectorAll("[name]")],e3=M=>M.type==="checkbox",v2=class{constructor(V,C){this.key=V;this.back=C;this.hasHistoryEntry=!1;this.wentBack=()=>{this.hasHistoryEntry=!1,this.back()}}get exists(){return l2.has(this.key)}note(V){let C=L3(V).map(H=>[H.name,e3(H)?H.checked:H.value]);l2.set(this.key,new Map(C)),this.catchBack()}restore(V){for(let C of L3(V)){let H=l2.get(this.key)?.get(C.name);H!==void 0&&(e3(C)?C.checked=!!H:C.value=String(H),C.dispatchEvent(new Event("change")))}this.catchBack()}discard(){l2.delete(this.key)}release(){removeEventListener("popstate",this.wentBack),this.hasHistoryEntry&&history.state?.keepsakeDraft&&history.back(),this.hasHistoryEntry=!1}catchBack(){this.hasHistoryEntry||(this.hasHistoryEntry=!0,history.pushState({keepsakeDraft:!0},""),addEventListener("popstate",this.wentBack))}};var b=class extends x{constructor(){super(...arguments);this.failure=""}draftKey(){return this.localName}async firstUpdated(){this.dialog.showModal();let C=this.renderRoot.querySelector("form");C&&(this.draft=new v2(this.draftKey(),()=>this.close()),this.draft.exists&&(this.draft.restore(C),await this.updateComplete,this.draft.restore(C)))}disconnectedCallback(){super.disconnectedCallback(),this.draft?.release()}failed(C){this.failure=C}close(){this.home.frame.taps.uncover(this.dialog),this.dialog.close()}finishForm(){this.draft?.discard(),this.close()}form(C,H,L){return t`<form class="stack" @submit=${i=>{i.preventDefault(),this.failure="",L(new FormData(i.target))}} @input=${i=>this.draft?.note(i.currentTarget)}>
${C}
<div class="row end actions">
${O("form",this.say("cancel"),()=>this.finishForm())}
<button class="main">${H}</button>
</div>
</form>`}render(){return t`<dialog aria-labelledby="heading" @close=${()=>{this.draft?.exists&&this.home.frame.toast(this.say("draft_kept")),this.dispatchEvent(new Event("closed"))}}>
<div class="stack">
<header class="row">
<h2 id="heading" class="grow text">${this.heading()}</h2>
${T(G1,this.say("close"),()=>this.close())}
</header>
${this.failure?y("bad",Q,this.failure):a}
${this.body()}
</div>
</dialog>`}};b.styles=[g,Z`
:host {
display: contents;
}
dialog {
width: min(560px, 100vw - 24px);
max-width: none;
max-height: 90dvh;
padding: 12px 20px 20px;
border: 1px solid var(--line);
border-radius: 20px;
background: var(--card);
color: var(--ink);
visibility: visible;
}
.actions {
position: sticky;
bottom: -20px;
margin: -12px 0 -20px;
padding: 12px 0 20px;
background: var(--card);
}
dialog::backdrop {
background: rgb(0 0 0 / 45%);
}
header {
margin-inline-end: -8px;
}
.fields {
display: grid;
gap: 12px;
grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
}
`],A([s()],b.prototype,"failure",2),A([n1("dialog")],b.prototype,"dialog",2);var R1=class extends b{constructor(){super(...arguments);this.agreed=!1}heading(){return this.question.heading}body(){let C=()=>{this.agreed=!0,this.close()};return t`<p class="text">${this.question.text}</p>
<div class="row end">
<button autofocus @click=${this.close}>${this.say("cancel")}</button>
${O("question",this.question.action,C,this.question.danger?"main danger":"main")}
</div>`}};A([c({attribute:!1})],R1.prototype,"question",2),R1=A([v("keepsake-confirm")],R1);var x2=class{constructor(V){this.frame=V;this.listeners=new Set;this.words=new s2(V.hass)}ask(V,C={}){return this.frame.hass.callWS({type:`keepsake/${V}`,...C})}async call(V,C={}){let{response:H}=await this.frame.hass.callWS({type:"call_service",domain:"keepsake",service:V,service_data:C,return_response:!0});return H}listen(V){return this.listeners.add(V),()=>this.listeners.delete(V)}changed(...V){this.listeners.forEach(C=>C(V))}nameOf(V){return this.overview.people.find(H=>H.person===V)?.name??this.words.say("someone")}async explain(V){let C=V??{};if(C.code==="unauthorized")return this.words.say("error.unauthorized");if(C.code==="unknown_command")return this.words.say("error.starting");if(C.translation_domain==="keepsake"){let H=`component.keepsake.exceptions.${C.translation_key}.message`,L=await this.frame.hass.loadBackendTranslation("exceptions","keepsake").then(e=>e(H,C.translation_placeholders),()=>"");if(L)return L}return typeof C.code!="string"?this.words.say("error.connection"):C.code==="unknown_error"||!C.message?this.words.say("error.unknown"):C.message}};var r3=6,I3=[...Array(24).keys()],U3=[...Array(7).keys()],M1=class extends x{constructor(){super(...arguments);this.offset=0;this.found=new S(this,"habits/list",["learning"])}render(){return t`<section class="card">
<h2>${this.say("habits.heading")}</h2>
${this.result(this.found,({habits:C,days_recorded:H})=>C.length?this.habits(C):this.empty(Q2,"habits.none",this.say("habits.none_next",{count:H})))}
</section>`}habits(C){let H=C.filter(({id:L})=>L===this.chosen);return t`<p class="quiet text">${H[0]?.text??this.say("habits.help")}</p>
${this.heatMap(H.length?H:C)}
<ul>
${C.slice(this.offset,this.offset+r3).map(L=>this.habit(L))}
</ul>
${this.pager(this.offset,r3,C.length,L=>this.offset=L)}`}heatMap(C){let{words:H}=this,L=U3.map(d=>I3.map(n=>C.reduce((m,{grid:l})=>m+(l[d]?.[n]??0),0))),e=Math.max(1,...L.flat()),r=Math.max(0,L.flat().indexOf(e)),i=(d,n)=>`${H.weekday(d)} ${H.hour(n)}`,o=d=>`--heat: ${d?Math.round(25+75*d):0}%`,p=(d,n,m)=>t`<i
style=${o(d/e)}
title=${h(i(n,m),this.say("times",{count:d}))}
></i>`;return t`<div
class="map"
role="img"
aria-label=${this.say("habits.map",{when:i(Math.floor(r/24),r%24)})}
>
${L.map((d,n)=>t`<span>${H.weekday(n)}</span>${d.map((m,l)=>p(m,n,l))}`)}
<span></span
>${[0,6,12,18].map(d=>t`<span class="hour">${H.hour(d)}</span>`)}
</div>
<div class="legend" aria-hidden="true">
${this.say("habits.less")}
${[0,.1,.5,1].map(d=>t`<i style=${o(d)}></i>`)}
${this.say("habits.more")}
</div>`}habit({id:C,text:H,evidence:L,hits:e,chances:r,last_seen:i,status:o,proposal_id:p}){let d=C===this.chosen,n=i&&this.say("habits.last_seen",{day:this.words.date(i)});return t`<li>
<button
class="item"
aria-pressed=${d}
@click=${()=>this.chosen=d?void 0:C}
>
<span class="grow">
<span class="text block">${H}</span>
<span class="quiet">${h(L,n)}</span>
</span>
${o==="fading"?k(this.say("habits.fading")):a}
<span class="sure" aria-hidden="true"
><b style="width: ${100*e/r}%"></b
></span>
</button>
${p&&this.home.overview.admin?t`<a href="/keepsake/decisions?proposal=${encodeURIComponent(p)}"
>${this.say("habits.proposal")}</a
>`:a}
</li>`}};M1.styles=[g,Z`
.map {
display: grid;
grid-template-columns: auto repeat(24, minmax(0, 1fr));
gap: 2px;
align-items: center;
color: var(--quiet);
font-size: 11px;
}
.map span {
padding-inline-end: 4px;
white-space: nowrap;
}
.map .hour {
grid-column: span 6;
}
.map i {
height: 18px;
}
i {
border-radius: 3px;
background: color-mix(in srgb, var(--primary-color) var(--heat), var(--wash));
}
.legend {
justify-content: flex-end;
gap: 3px;
}
.legend i {
margin: 0;
}
.sure {
display: flex;
flex: none;
width: 56px;
height: 6px;
margin-top: 8px;
border-radius: 3px;
background: var(--line);
}
.sure b {
border-radius: inherit;
background: var(--primary-color);
}
li a {
display: block;
width: fit-content;
margin: -8px 0 8px;
position: relative;
font-size: 0.93em;
}
`],A([s()],M1.prototype,"chosen",2),A([s()],M1.prototype,"offset",2),M1=A([v("keepsake-habits")],M1);var R2=6,t1=class extends x{constructor(){super(...arguments);this.query="";this.offset=0;this.list=new S(this,"roles/list",["roles"])}render(){return t`<section class="card">
<h2>${this.say("roles.heading")}</h2>
<p class="quiet">${this.say("roles.help")}</p>
${this.result(this.list,({entities:C})=>this.devices(C))}
</section>`}devices(C){if(!C.length)return t`<p>${this.say("roles.none")}</p>`;let H=C.filter(({name:r,entity_id:i,role:o})=>[r,i,this.words.name("role",o)].join().toLowerCase().includes(this.query)),L=r=>{this.query=$(r).trim().toLowerCase(),this.offset=0},e=this.say("roles.search");return t`${C.length>R2?t`<input type="search" aria-label=${e} placeholder=${e} @input=${L} />`:a}
${H.length?t`<ul class="list">
${B(H.slice(this.offset,this.offset+R2),({entity_id:r})=>r,r=>this.device(r))}
</ul>`:this.empty(Y1,"memory.no_match",this.say("roles.no_match_next"))}
${this.pager(this.offset,R2,H.length,r=>this.offset=r)}`}device(C){let{name:H,role:L,chosen:e,choices:r}=C,i=this.say("roles.guess",{role:this.words.name("role",L)});return t`<li>
<label>
<span class="text">${H}</span>
<select @change=${o=>this.choose(C,o.target)}>
<option value="" .selected=${!e}>
${e?this.say("roles.decide"):i}
</option>
${r.map(o=>t`<option value=${o} .selected=${e&&o===L}>
${this.words.name("role",o)}
</option>`)}
</select>
</label>
</li>`}async choose({entity_id:C,name:H,role:L,chosen:e},r){let i=d=>this.home.ask("roles/set",{entity_id:C,role:d||null}),[o,p]=[e?L:"",r.value];try{await i(p);let d=p?this.words.name("role",p):this.say("roles.decide");this.home.frame.toast(this.say("roles.saved",{name:H,role:d}),()=>i(o))}catch(d){r.value=o,this.failed(await this.home.explain(d))}this.home.changed("roles")}};t1.styles=[g,Z`
label .text {
font-weight: 500;
}
`],A([s()],t1.prototype,"query",2),A([s()],t1.prototype,"offset",2),t1=A([v("keepsake-roles")],t1);var M3=10,_1=class extends x{constructor(){super(...arguments);this.offset=0;this.page=new S(this,"rules/list",["learning","turns"],()=>({offset:this.offset,limit:M3}))}render(){return t`<section class="card">
<h2>${this.say("rules.heading")}</h2>
${this.result(this.page,({rules:C,total:H})=>H?t`<p class="quiet">${this.say("rules.help")}</p>
<ul class="list">
${B(C,({id:L})=>L,L=>this.rule(L))}
</ul>
${this.pager(this.offset,M3,H,L=>this.offset=L)}`:this.empty(K1,"rules.none",this.say("rules.none_next")))}
</section>`}rule({id:C,phrases:H,does:L,origin:e,room:r,private:i,uses:o,enabled:p,problem:d,can_export:n,automation_id:m}){let[l="",...f]=H,w=o1=>this.say("quoted",{text:o1}),h1=h(this.words.name("origin",e),m&&this.say("rules.automated"),r,i&&this.say("private"),this.say("rules.uses",{count:o}));return t`<li class="row wrap end">
<div class="grow" style="flex-basis: 14em">
<strong class="text">${w(l)}</strong>
${f.length?t`<p class="text quiet clamp">${f.map(w).join(" ")}</p>`:a}
<p class="text">${L.join(`
`)}</p>
<p class="quiet">${h1}</p>
${d?k(d,"careful"):a}
</div>
<div class="row">
${n?P1(C,V5,this.say("rules.export"),()=>this.export(C)):a}
${P1(C,z1,this.say("rules.delete_this",{name:l}),()=>this.delete(C,l,!!m))}
${m2(l,p,o1=>this.switch(C,l,o1))}
</div>
</li>`}switch(C,H,L){let e=r=>this.home.ask("rules/set_enabled",{rule_id:C,enabled:r});return this.attempt("learning",async()=>{await e(L),this.home.frame.toast(this.say(L?"rules.on":"rules.off",{name:H}),()=>e(!L))})}export(C){return this.attempt("proposals",async()=>{await this.home.ask("rules/export",{rule_id:C}),this.home.frame.toast(this.say("rules.exported"))})}async delete(C,H,L){await this.home.frame.confirm({heading:this.say("rules.delete_this",{name:H}),text:this.say(L?"rules.delete_automation_help":"rules.delete_help"),action:this.say("delete"),danger:!0})&&await this.attempt("learning",async()=>{let{proposal_id:r}=await this.home.ask("rules/delete",{rule_id:C});this.home.frame.toast(this.say(r?"rules.removal_proposed":"rules.deleted",{name:H}))})}};A([s()],_1.prototype,"offset",2),_1=A([v("keepsake-rules")],_1);var v1=class extends x{constructor(){super(...arguments);this.days=7;this.usage=new S(this,"rules/usage",["turns"],()=>({days:this.days}))}render(){let C=[7,30,90].map(H=>[H,this.say("days",{count:H})]);return t`<section class="card">
<h2>${this.say("usage.heading")}</h2>
${s1(this.say("show"),C,this.days,H=>this.days=H)}
${this.result(this.usage,({days:H})=>this.chart(H))}
</section>`}chart(C){let{words:H}=this,L=C.reduce((p,d)=>p+d.without_model,0),e=C.reduce((p,d)=>p+d.with_model,L);if(!e)return this.empty(q2,"usage.none",this.say("usage.none_next"));let r=Math.max(...C.map(p=>p.with_model+p.without_model)),i=this.say("usage.summary",{without:L,total:e}),o=({date:p,with_model:d,without_model:n})=>t`<div
title=${this.say("usage.day",{day:H.date(p),with_model:d,without_model:n})}
>
<i class="with" style="height: ${100*d/r}%"></i>
<i class="without" style="height: ${100*n/r}%"></i>
</div>`;return t`<div>
<p class="share">${H.number(L/e,{style:"percent"})}</p>
<p class="quiet">${i}</p>
</div>
<div class="bars ${C.length>30?"long":""}" role="img" aria-label=${i}>
${C.map(o)}
</div>
<div class="legend axis">
<span>${H.date(C[0].date)}</span><span>${H.day(C.at(-1).date)}</span>
</div>
<div class="legend">
<span><i class="without"></i>${this.say("usage.without")}</span>
<span><i class="with"></i>${this.say("usage.with")}</span>
</div>`}};v1.styles=[g,Z`
.share {
font-size: 2.2em;
line-height: 1.1;
}
.bars {
display: flex;
gap: 1%;
height: 120px;
border-bottom: 1px solid var(--line);
}
.bars.long {
gap: 1px;
}
.bars div {
display: flex;
flex: 1;
flex-direction: column;
justify-content: flex-end;
}
.bars .with {
border-radius: 3px 3px 0 0;
}
.with {
background: color-mix(in srgb, var(--quiet) 40%, transparent);
}
.without {
background: var(--primary-color);
}
.axis {
justify-content: space-between;
margin-top: -8px;
}
`],A([s()],v1.prototype,"days",2),v1=A([v("keepsake-usage")],v1);var t3=6,Q3=["added","removed","altered"],i3=(M,{cause:V,title:C})=>V==="rollback"?C:M.name("cause",V),x1=class extends x{constructor(){super(...arguments);this.offset=0;this.list=new S(this,"versions/list",["learning","persona"])}render(){return t`<section class="card">
<h2>${this.say("versions.heading")}</h2>
${this.result(this.list,({versions:C})=>C.length?t`<ol>
${C.slice(this.offset,this.offset+t3).map(H=>this.version(H))}
</ol>
${this.pager(this.offset,t3,C.length,H=>this.offset=H)}`:this.empty(a1,"versions.none",this.say("versions.none_next")))}
</section>
${this.opened?t`<keepsake-diff
.home=${this.home}
.version=${this.opened}
@closed=${()=>this.opened=void 0}
></keepsake-diff>`:a}`}version(C){return t`<li>
<button class="item" @click=${()=>this.opened=C}>
<span class="badge ${C.current?"accent":"plain"}">${C.version}</span>
<span class="grow">
<span class="block">${i3(this.words,C)}</span>
<span class="quiet">${h(this.words.moment(C.when),C.summary)}</span>
</span>
${C.current?k(this.say("versions.current"),"good"):a}
</button>
</li>`}};A([s()],x1.prototype,"offset",2),A([s()],x1.prototype,"opened",2),x1=A([v("keepsake-versions")],x1);var u1=class extends b{constructor(){super(...arguments);this.diff=new S(this,"versions/diff",[],()=>({version:this.version.version}))}heading(){return this.say("versions.version",{number:this.version.version})}body(){let{version:C,current:H,when:L,can_undo:e}=this.version,r=String(C);return t`<p class="quiet">
${h(i3(this.words,this.version),this.words.moment(L))}
</p>
${this.result(this.diff,({changes:i})=>i.length?t`<div>
${i.map((o,p)=>this.change(o,i[p-1]))}
</div>`:t`<p>${this.say("versions.no_changes")}</p>`)}
<div class="row wrap end actions">
${H?a:O(r,[u(m5),this.say("versions.restore")],()=>this.rollBack(C))}
${e?O(r,[u(C2),this.say("versions.undo")],()=>this.undo(C)):a}
</div>`}change({what:C,text:H,file:L,field:e,before:r,after:i},o){let p=L!==o?.file||e!==o.field,d=e.split(".").map(n=>this.words.name(L==="banks"?"banks":"field",n));return t`${p?t`<h3>${h(this.words.name("file",L),...d)}</h3>`:a}
${Q3.includes(C)?[r===null?a:t`<del class="text bad">${r}</del>`,i===null?a:t`<ins class="text good">${i}</ins>`]:t`<p class="told text plain">${H}</p>`}`}undo(C){let H=L=>this.home.ask("versions/undo",{version:L});return this.attempt("learning",async()=>{let L=await H(C);this.close(),this.home.frame.toast(this.say("versions.undone",{number:C}),()=>H(L.version))})}async rollBack(C){await this.home.frame.confirm({heading:this.say("versions.restore_ask",{number:C}),text:this.say("versions.restore_help"),action:this.say("versions.roll_back")})&&await this.attempt("learning",async()=>{let L=await this.home.call("rollback",{version:C});this.close(),this.home.frame.toast(this.say("versions.restored",{number:C}),()=>this.home.ask("versions/undo",{version:L.version}))})}};u1.styles=[b.styles,Z`
.told,
del,
ins {
display: block;
margin-top: 4px;
padding: 4px 8px;
border-radius: 6px;
background: color-mix(in srgb, var(--tone) 13%, transparent);
}
ins {
text-decoration: none;
}
h3:not(:first-of-type) {
margin-top: 16px;
}
del::before {
content: "− ";
}
ins::before {
content: "+ ";
}
`],A([c({attribute:!1})],u1.prototype,"version",2),u1=A([v("keepsake-diff")],u1);var u2=class extends x{render(){let{home:V}=this;return t`<div class="columns">
<div class="stack">
<keepsake-habits .home=${V}></keepsake-habits>
<keepsake-rules .home=${V}></keepsake-rules>
</div>
<div class="stack">
<keepsake-usage .home=${V}></keepsake-usage>
${V.overview.admin?t`<keepsake-versions .home=${V}></keepsake-versions><keepsake-roles .home=${V}></keepsake-roles>`:a}
</div>
</div>`}};u2=A([v("keepsake-learning")],u2);var o3=["facts","preferences","goals","experience","emotions","sessions","history","versions"];var a3=d2(class extends p1{constructor(){super(...arguments),this.key=a}render(M,V){return this.key=M,V}update(M,[V,C]){return V!==this.key&&(n2(M),this.key=V),C}});var Z2=["facts","preferences","goals","experience","emotions"],G3=["problem","solution","root_cause","applies_to"],K=class extends b{constructor(){super(...arguments);this.mayChangeOwner=!1}get kind(){return this.memory?.bank??(this.bank&&Z2.includes(this.bank)?this.bank:"facts")}draftKey(){return`memory ${this.memory?.id}`}heading(){return this.say(this.memory?"memory.edit_heading":"memory.add_heading")}body(){let{memory:C}=this,H=t`<label>
<span class="quiet">${this.say("memory.text")}</span>
<textarea
name="text"
rows="3"
maxlength="16000"
required
autofocus
.defaultValue=${C?.text??""}
></textarea>
</label>
${this.kind==="experience"?this.experience():a}
<div class="fields">
${C?a:this.kindField()}
${!C||this.mayChangeOwner?this.ownerField():a}
${this.kind==="goals"?this.goal():a}
${P(this.say("memory.until"),t`<input type="date" name="expires" value=${this.expiry} />`)}
</div>
<label class="check">
<input type="checkbox" name="vital" ?checked=${C?.vital} />
${this.say("memory.vital_help")}
</label>
${C?t`<p class="quiet">${this.say(this.mayChangeOwner?"memory.edit_owner_help":"memory.edit_help")}</p>`:a}`;return this.form(H,this.say("save"),L=>this.save(L))}get expiry(){return this.memory?.expires?this.words.dateOf(this.memory.expires):""}named(C,H,L){return z(H.map(e=>[e,this.words.name(C,e)]),L)}kindField(){let C=H=>this.bank=$(H);return P(this.say("memory.kind"),t`<select name="bank" @change=${C}>
${this.named("bank",Z2,this.kind)}
</select>`)}ownerField(){let C=this.home.overview.people.map(({person:L,name:e})=>[L,this.say("memory.private_to",{name:e})]);this.kind!=="emotions"&&C.unshift(["",this.say("household")]);let H=this.memory?this.memory.person??"":this.person??(this.kind==="emotions"?this.home.overview.person:"");return P(this.say("memory.whose"),t`<select
name="person"
@change=${L=>this.person=$(L)||void 0}
>
${a3(this.kind==="emotions",z(C,H))}
</select>`)}experience(){let C=this.memory?.details??{};return G3.filter(H=>H==="solution"||C[H]).map(H=>P(this.words.name("field",H),t`<textarea
name=${H}
rows="2"
.defaultValue=${String(C[H]??"")}
></textarea>`))}goal(){let{priority:C="P1",status:H="open",due:L=""}=this.memory?.details??{};return t`${P(this.say("field.priority"),t`<select name="priority">
${this.named("priority",["P0","P1","P2"],C)}
</select>`)}
${P(this.say("field.status"),t`<select name="status">
${this.named("status",["open","done","dropped"],H)}
</select>`)}
${P(this.say("field.due"),t`<input type="date" name="due" value=${String(L)} />`)}`}save(C){let H={};return C.forEach((L,e)=>H[e]=String(L).trim()||null),H.text=C.get("text"),C.has("vital")===!!this.memory?.vital?delete H.vital:H.vital=C.has("vital"),this.memory&&(C.get("expires")===this.expiry&&delete H.expires,this.mayChangeOwner&&H.person!==this.memory.person&&(H.owner=H.person??"household"),Object.assign(H,{memory_id:this.memory.id,person:this.memory.person})),this.attempt("memories",async()=>{let{status:L}=await this.home.ask(this.memory?"memories/edit":"memories/add",H);this.finishForm(),H.owner&&this.dispatchEvent(new Event("moved")),this.home.frame.toast(this.words.name("saved",L))})}};A([c({attribute:!1})],K.prototype,"memory",2),A([c({attribute:!1})],K.prototype,"person",2),A([c({attribute:!1})],K.prototype,"bank",2),A([c({attribute:!1})],K.prototype,"mayChangeOwner",2),K=A([v("keepsake-memory-form")],K);var q3={response_style:"",interests:[]},Z1=class extends x{constructor(){super(...arguments);this.person=null;this.persona=new S(this,"persona/get",["persona"]);this.profile=new S(this,"profile/get",["persona"],()=>this.person?{person:this.person}:null)}render(){return t`<div class="stack">
<section class="card">
${this.result(this.persona,C=>this.soul(C))}
</section>
<section class="card">
${this.person?this.result(this.profile,({traits:C})=>this.resident(this.person,C)):this.empty(N2,"profile.no_person",this.say("profile.no_person_next"))}
</section>
</div>
${this.editing?t`<keepsake-traits-form
.home=${this.home}
.editing=${this.editing}
@closed=${()=>this.editing=void 0}
></keepsake-traits-form>`:a}`}soul({soul:C,guidelines:H}){let L=this.say("persona.heading"),e=r=>this.home.ask("persona/update",{changes:r});return t`${this.headline({heading:L,traits:C,save:e},this.home.overview.admin)}
${this.traits(C)}
${H.length?t`<details>
<summary>${this.say("persona.guidelines")}</summary>
<ul class="list">
${H.map(r=>t`<li class="text">${r}</li>`)}
</ul>
</details>`:a}`}resident(C,H){let L=this.say("profile.heading",{name:this.home.nameOf(C)}),e=r=>this.home.ask("profile/update",{person:C,changes:r});return t`${this.headline({heading:L,traits:{...q3,...H},save:e},!0)}
${Object.values(H).some(r=>r.length)?this.traits(H):t`<p class="quiet">${this.say("profile.none")}</p>`}`}headline(C,H){let L=this.say("edit_this",{name:C.heading});return t`<div class="row">
<h2 class="grow text">${C.heading}</h2>
${H?T(X1,L,()=>this.editing=C):a}
</div>`}traits(C){return W(Object.entries(C).map(([H,L])=>[this.words.name("field",H),_2(L)]))}};A([c({attribute:!1})],Z1.prototype,"person",2),A([s()],Z1.prototype,"editing",2),Z1=A([v("keepsake-persona")],Z1);var _2=M=>Array.isArray(M)?M.join(`
`):M,$1=class extends b{draftKey(){return JSON.stringify([this.editing.heading,this.editing.traits])}heading(){return this.editing.heading}body(){let V=Object.entries(this.editing.traits).map(([C,H],L)=>{let e=this.words.name("field",C),r=Array.isArray(H);return t`<label>
<span class="quiet">${r?this.say("one_a_line",{name:e}):e}</span>
<textarea
name=${C}
rows=${r||H.length>40?3:1}
?autofocus=${!L}
.defaultValue=${_2(H)}
></textarea>
</label>`});return this.form(V,this.say("save"),C=>this.save(C))}save(V){let C={};for(let[H,L]of Object.entries(this.editing.traits)){let e=String(V.get(H)).trim();e!==_2(L)&&(C[H]=Array.isArray(L)?e.split(`
`).filter(r=>r.trim()):e)}return this.attempt("persona",async()=>{await this.editing.save(C),this.finishForm()})}};A([c({attribute:!1})],$1.prototype,"editing",2),$1=A([v("keepsake-traits-form")],$1);var z3={facts:i5,preferences:r5,goals:L5,experience:H2,emotions:H5,sessions:A5,history:A1,versions:a1};function c2(M,V,C){let{words:H}=M,L=["sessions","history","versions"].includes(V.bank);return t`<li>
<button class="item" @click=${C}>
<span class="badge ${L?"plain":"accent"}">${u(z3[V.bank])}</span>
<span class="grow">
<span class="text clamp">${V.text}</span>
<span class="row wrap">
<span class="quiet"
>${h(H.name("bank",V.bank),H.day(H.dateOf(V.when)),H.name("source",V.source))}</span
>
${V.person?k(M.nameOf(V.person),"plain",G):a}
${V.vital?k(H.say("memory.vital"),"accent",o5):a}
${V.inferred?k(H.say("memory.inferred"),"careful"):a}
${V.corrected?k(H.say("memory.corrected"),"careful"):a}
${V.expired?k(H.say("memory.expired")):a}
</span>
</span>
</button>
</li>`}var c1=class extends b{constructor(){super(...arguments);this.editing=!1;this.story=new S(this,"memories/get",["memories"],()=>({memory_id:this.memory.id,person:this.memory.person??void 0}))}heading(){return this.words.name("bank",this.memory.bank)}body(){return this.result(this.story,({memory:C,earlier:H,sources:L,may_change_owner:e})=>t`<p class="text" style="font-size: 1.15em">${C.text}</p>
${this.about(C)} ${this.related(this.say("memory.sources"),L)}
${this.related(this.say("memory.earlier"),H)} ${this.actions(C)}
${this.editing?t`<keepsake-memory-form
.home=${this.home}
.memory=${C}
.mayChangeOwner=${e}
@closed=${()=>this.editing=!1}
@moved=${()=>this.close()}
></keepsake-memory-form>`:a}`)}about(C){let{words:H}=this,{person:L,reinforced:e,expires:r}=C,i=C.bank==="versions"?{}:C.details;return W([[this.say("memory.whose"),L?this.say("memory.private_to",{name:this.home.nameOf(L)}):this.say("household")],[this.say("memory.source"),h(H.name("source",C.source),C.speaker)],[this.say("memory.when"),H.moment(C.when)],[this.say("memory.inferred"),C.inferred&&this.say("memory.inferred_help")],[this.say("memory.repeated"),e&&this.say("times",{count:e})],[this.say("memory.faded"),C.faded&&this.say("memory.faded_help")],[this.say(C.expired?"memory.expired":"memory.expires"),r&&H.moment(r)],[this.say("memory.tags"),C.tags.join(", ")],...Object.entries(i).map(([o,p])=>[H.name("field",o),this.detail(o,p)])])}detail(C,H){if(Array.isArray(H))return H.map(L=>this.detail(C,L)).join(`
`);if(typeof H=="object"){let{date:L,note:e}=H??{};return L&&e?h(this.words.date(L),e):JSON.stringify(H)}return this.memory.bank!=="goals"?String(H):C==="due"?this.words.date(String(H)):C==="priority"||C==="status"?this.words.name(C,String(H)):String(H)}related(C,H){return H.length?t`<h3>${C}</h3>
<ol class="list">
${H.map(({text:L,when:e,source:r,speaker:i,details:o})=>t`<li>
<p class="text">${L}</p>
${W([[this.say("field.solution"),o.solution]])}
<p class="quiet">
${h(i,this.words.moment(e),this.words.name("source",r))}
</p>
</li>`)}
</ol>`:a}actions(C){if(C.bank==="versions"&&!this.home.overview.admin)return a;let H=C.person&&C.person===this.home.overview.person&&C.bank!=="emotions";return t`<div class="row wrap end actions">
${O(this.memory.id,[u(z1),this.say("memory.forget")],()=>this.forget(C),"danger")}
${H?O(this.memory.id,[u(D2),this.say("memory.share")],()=>this.share(C)):a}
${Z2.includes(C.bank)?t`<button @click=${()=>this.editing=!0}>
${u(X1)}${this.say("edit")}
</button>`:a}
</div>`}forget({id:C,person:H}){return this.finish("forget",()=>this.home.call("forget",{id:C,person:H??void 0}))}share({id:C}){return this.finish("share",()=>this.home.call("share_memory",{id:C}))}async finish(C,H){await this.home.frame.confirm({heading:this.say(`memory.${C}_ask`),text:this.say(`memory.${C}_help`),action:this.say(`memory.${C}`),danger:C==="forget"})&&await this.attempt("memories",async()=>{await H(),this.close(),this.home.frame.toast(this.say(`memory.${C}_done`))})}};A([c({attribute:!1})],c1.prototype,"memory",2),A([s()],c1.prototype,"editing",2),c1=A([v("keepsake-story")],c1);var K3=50*1024*1024,j3=".txt,.text,.md,.markdown,.csv,.tsv,.json,.jsonl,.ndjson,text/*,application/json",i1=class extends x{constructor(){super(...arguments);this.report=[]}render(){let C=this.person?this.say("transfer.help_person",{name:this.home.nameOf(this.person)}):this.say("transfer.help");return t`<section class="card">
<h2>${this.say("transfer.heading")}</h2>
<p class="quiet">${C}</p>
<div class="row wrap">
<button @click=${this.download}>${u(C5)}${this.say("transfer.export")}</button>
<button @click=${()=>this.picker.click()}>
${u(x5)}${this.say("transfer.import")}
</button>
<input type="file" accept=${j3} hidden @change=${this.upload} />
</div>
<div role="status">${this.report.map(H=>t`<p class="text">${H}</p>`)}</div>
</section>`}get query(){return this.person?`?person=${encodeURIComponent(this.person)}`:""}failed(C){this.report=[C]}download(){return this.attempt("status",async()=>{let{path:C}=await this.home.frame.hass.callWS({type:"auth/sign_path",path:`/api/keepsake/export${this.query}`});Object.assign(document.createElement("a"),{href:C,download:""}).click()})}async upload(){let C=this.picker.files?.[0];if(!C)return;let{home:{frame:H},person:L}=this;await this.attempt("memories",async()=>{if(C.size>K3)return this.failed(this.say("transfer.too_large"));this.report=[this.say("transfer.importing")];let e=await H.hass.fetchWithAuth(`/api/keepsake/import${this.query}`,{method:"POST",body:C}),r=await e.json();if(!e.ok)throw r;this.report=this.explain(r,L)}),this.picker.value=""}explain(C,H){let{imported:L,skipped:e,reasons:r,private:i=0,unknown_people:o=[]}=C,p=[this.say("transfer.imported",{imported:L,skipped:e})];H&&L?p.push(this.say("transfer.went_to",{name:this.home.nameOf(H)})):L&&p.push(this.say("transfer.split",{shared:L-i,owned:i}));for(let[d,n]of Object.entries(r))p.push(this.say("transfer.reason",{reason:this.words.name("skipped",d),count:n}));return o.length&&p.push(this.say("transfer.unknown_people",{names:o.join(", ")})),p}};A([c({attribute:!1})],i1.prototype,"person",2),A([n1("input")],i1.prototype,"picker",2),A([s()],i1.prototype,"report",2),i1=A([v("keepsake-transfer")],i1);var $2=20,Y3=250,A3="household",F=class extends x{constructor(){super(...arguments);this.query="";this.owner="";this.cursors=[];this.adding=!1;this.page=new S(this,"memories/list",["memories"],()=>({query:this.query||void 0,bank:this.bank,owner:this.owner||void 0,cursor:this.cursors.at(-1),limit:$2}))}get named(){return this.owner&&this.owner!==A3?this.owner:void 0}render(){let{home:C}=this,H=this.named??C.overview.person;return t`<div class="columns">
<section class="card">
<h2>${this.say("memory.heading")}</h2>
${this.filters()} ${this.result(this.page,L=>this.list(L))}
</section>
<div class="stack">
<keepsake-persona .home=${C} .person=${H}></keepsake-persona>
${C.overview.admin?t`<keepsake-transfer .home=${C} .person=${this.named}></keepsake-transfer>`:a}
</div>
</div>
${this.opened?t`<keepsake-story
.home=${C}
.memory=${this.opened}
@closed=${()=>this.opened=void 0}
></keepsake-story>`:a}
${this.adding?t`<keepsake-memory-form
.home=${C}
.person=${this.named}
.bank=${this.bank}
@closed=${()=>this.adding=!1}
></keepsake-memory-form>`:a}`}filter(C){C(),this.cursors=[]}typed(C){let H=$(C).trim();clearTimeout(this.typing),this.typing=window.setTimeout(()=>this.filter(()=>this.query=H),Y3)}filters(){let{people:C,person:H}=this.home.overview,L=[["",this.say(H?"memory.mine_and_shared":"household")],...H?[[A3,this.say("household")]]:[],...C.map(({person:i,name:o})=>[i,i===H?this.say("memory.mine"):this.say("memory.private_to",{name:o})])],e=this.page.value?.banks??{},r=o3.filter(i=>e[i]||i===this.bank).map(i=>[i,this.words.name("banks",i),this.words.number(e[i]??0)]);return t`<div class="row wrap" role="search">
<input
type="search"
maxlength="500"
aria-label=${this.say("memory.search")}
placeholder=${this.say("memory.search_hint")}
@input=${this.typed}
/>
<select
aria-label=${this.say("memory.whose")}
@change=${i=>this.filter(()=>this.owner=$(i))}
>
${z(L,this.owner)}
</select>
<button class="main" @click=${()=>this.adding=!0}>
${u(J1)}${this.say("memory.add")}
</button>
</div>
${r.length?s1(this.say("memory.kind"),[[void 0,this.say("all")],...r],this.bank,i=>this.filter(()=>this.bank=i)):a}
${this.named&&this.named!==H?y("careful",G,this.say("memory.someone_elses",{name:this.home.nameOf(this.named)})):a}`}list({memories:C,total:H,next:L}){if(!H)return this.query||this.bank||this.owner?this.empty(Y1,"memory.no_match",this.say("memory.no_match_next")):this.empty(N1,"memory.none",this.say("memory.none_next"));if(!C.length)return!this.page.isLoading&&this.cursors.length&&queueMicrotask(()=>this.cursors=this.cursors.slice(0,-1)),a;let e=this.cursors.length*$2,r=i=>{i<e?this.cursors=this.cursors.slice(0,-1):L&&L!==this.cursors.at(-1)&&(this.cursors=[...this.cursors,L])};return t`<ul aria-label=${this.say("memory.heading")}>
${B(C,({id:i})=>i,i=>c2(this.home,i,()=>this.opened=i))}
</ul>
${this.pager(e,$2,H,r)}`}};F.styles=[g,Z`
input {
flex: 1 1 100%;
}
select {
flex: 1;
}
`],A([s()],F.prototype,"query",2),A([s()],F.prototype,"bank",2),A([s()],F.prototype,"owner",2),A([s()],F.prototype,"cursors",2),A([s()],F.prototype,"opened",2),A([s()],F.prototype,"adding",2),F=A([v("keepsake-memory")],F);var X3={never:"",daily:"FREQ=DAILY",weekdays:"FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",weekly:"FREQ=WEEKLY",fortnightly:"FREQ=WEEKLY;INTERVAL=2",monthly:"FREQ=MONTHLY",yearly:"FREQ=YEARLY"},E1=class extends b{constructor(){super(...arguments);this.people=[]}heading(){return this.say("reminders.add_heading")}body(){let C=this.home.overview.person,H=[...C?[[C,this.say("reminders.me")]]:[],["",this.say("household")],...this.people.filter(({id:i})=>i!==C).map(({id:i,name:o})=>[i,o])],L=Object.entries(X3).map(([i,o])=>[o,this.words.name("repeat",i)]),e=this.words.dateOf(),r=t`${P(this.say("reminders.text"),t`<textarea name="text" rows="2" maxlength="500" required autofocus></textarea>`)}
<div class="fields">
${P(this.say("reminders.day"),t`<input type="date" name="day" required min=${e} value=${e} />`)}
${P(this.say("reminders.time"),t`<input type="time" name="time" required />`)}
${P(this.say("reminders.repeat"),t`<select name="repeat">
${z(L,"")}
</select>`)}
${P(this.say("reminders.whom"),t`<select name="person">
${z(H,C??"")}
</select>`)}
</div>`;return this.form(r,this.say("save"),i=>this.save(i))}save(C){return this.attempt("reminders",async()=>{let{reminder:H,said:L}=await this.home.ask("reminders/add",{text:C.get("text"),at:`${C.get("day")}T${C.get("time")}`,repeat:C.get("repeat")||null,person:C.get("person")||null});this.finishForm(),this.home.frame.toast(L,()=>this.home.ask("reminders/cancel",{reminder_id:H.id}))})}};A([c({attribute:!1})],E1.prototype,"people",2),E1=A([v("keepsake-reminder-form")],E1);var d3=15,J3=[[10,"reminders.ten_minutes"],[60,"reminders.an_hour"],[1440,"reminders.a_day"]],j=class extends x{constructor(){super(...arguments);this.offset=0;this.adding=!1;this.page=new S(this,"reminders/list",["reminders"],()=>({offset:this.offset,limit:d3}))}render(){return t`<section class="card">${this.result(this.page,C=>this.list(C))}</section>
${this.adding&&this.page.value?t`<keepsake-reminder-form
.home=${this.home}
.people=${this.page.value.people}
@closed=${()=>this.adding=!1}
></keepsake-reminder-form>`:a}`}list({reminders:C,total:H}){return t`<div class="row">
<h2 class="grow">${this.say("tab.reminders")}</h2>
<button class="main" @click=${()=>this.adding=!0}>
${u(J1)}${this.say("memory.add")}
</button>
</div>
${H?t`<ul class="list">
${B(C,({id:L})=>L,L=>this.reminder(L))}
</ul>
${this.pager(this.offset,d3,H,L=>this.offset=L)}`:this.empty(g1,"reminders.none",this.say("reminders.none_next"))}`}reminder(C){let{text:H,person:L,person_name:e,from:r,when:i,status:o,delivered:p}=C,d=o!=="waiting",n=C.message?A1:C.repeat?p5:g1,m=L===this.home.overview.person,l=L?m?this.say("reminders.for_you"):this.say("reminders.for",{name:e??this.say("someone")}):this.say("reminders.for_household");return t`<li class="row">
<span class="badge ${d?"careful":"accent"}"
>${u(d?I2:n)}</span
>
<div class="grow">
<strong class="text">${H}</strong>
${!d||C.due?t`<p class="text when">${C.due&&!C.repeat?this.words.moment(C.due):i}</p>`:a}
<p class="quiet">
${h(l,r!==e&&r&&this.say("reminders.from",{name:r}))}
</p>
${d?k(h(this.say(`reminder.${o}`),p&&this.words.moment(p)),"careful"):a}
<div class="row wrap buttons">${this.buttons(C)}</div>
</div>
</li>`}buttons(C){let{id:H,due:L,status:e}=C,r=(o,p)=>O([H,L,e,o].join(),o,p,"flat");if(this.snoozing===H)return t`${J3.map(([o,p])=>r(this.say(p),()=>this.change("snooze",C,{minutes:o})))}
${r(this.say("reminders.keep"),()=>this.snoozing=void 0)}`;let i=L||e!=="waiting";return t`${r(this.say("reminders.done"),()=>this.change("done",C))}
${i?r(this.say("reminders.snooze"),()=>this.snoozing=H):a}
${r(this.say("reminders.cancel"),()=>this.change("cancel",C))}`}change(C,{id:H,text:L},e={}){return this.attempt("reminders",async()=>{let{change_id:r,reminder:i}=await this.home.ask(`reminders/${C}`,{reminder_id:H,...e});this.snoozing=void 0;let o=i?.due&&this.say("reminders.next",{when:this.words.moment(i.due)});this.home.frame.toast(h(this.say(`reminders.after_${C}`,{text:L}),o),()=>this.home.ask("reminders/undo",{change_id:r}))})}};j.styles=[g,Z`
:host {
max-width: 720px;
margin: 0 auto;
}
li.row {
align-items: flex-start;
gap: 12px;
}
.when::first-letter {
text-transform: uppercase;
}
.buttons {
margin-inline-start: -10px;
gap: 0;
}
`],A([s()],j.prototype,"offset",2),A([s()],j.prototype,"adding",2),A([s()],j.prototype,"snoozing",2),j=A([v("keepsake-reminders")],j);var S2=class{constructor(V){this.roots=new Set;this.held=new Map;V.addEventListener("click",C=>this.check(C),{capture:!0})}willDraw(V){this.before||(this.before=this.look(),requestAnimationFrame(()=>this.compare())),this.roots.add(V)}forget(V){this.roots.delete(V)}uncover(V){let{top:C,bottom:H}=V.getBoundingClientRect();for(let L of this.look().keys()){let e=L.getBoundingClientRect();e.bottom>C&&e.top<H&&this.hold(L,!1)}}look(){let V=[...this.roots].flatMap(C=>[...C.querySelectorAll("[data-acts-on]")]);return new Map(V.map(C=>{let{x:H,y:L}=C.getBoundingClientRect();return[C,{subject:C.dataset.actsOn,x:H,y:L}]}))}compare(){let{before:V}=this;if(V){this.before=void 0;for(let[C,H]of this.look()){let L=V.get(C);L&&L.subject!==H.subject?this.hold(C,!0):(!L||Math.hypot(H.x-L.x,H.y-L.y)>4)&&this.hold(C,!1)}}}hold(V,C){let H=this.held.get(V);clearTimeout(H?.timer);let L=window.setTimeout(()=>{this.held.delete(V),V.removeAttribute("aria-disabled")},700);this.held.set(V,{timer:L,keysToo:C||!!H?.keysToo}),V.setAttribute("aria-disabled","true")}check(V){let C=V.composedPath().find(L=>L instanceof HTMLElement&&"actsOn"in L.dataset);if(!C)return;this.compare();let H=this.held.get(C);H&&(H.keysToo||V.detail>0)?(V.preventDefault(),V.stopPropagation()):this.hold(C,!0)}};var C0=8e3,H0=2e4,S1=class extends x{constructor(){super(...arguments);this.serial=0}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}willUpdate(C){if(!C.has("confirmation"))return;this.home.frame.taps.uncover(this),this.serial+=1,clearTimeout(this.timer);let H=this.confirmation.undo?H0:C0;this.timer=window.setTimeout(()=>this.close(),H)}render(){let{text:C,undo:H}=this.confirmation,L=String(this.serial),e=()=>this.attempt("everything",async()=>{await H?.(),this.home.frame.toast(this.say("undone"))});return t`<div class="row">
<span class="text">${C}</span>
${H?O(L,this.say("undo"),e,"flat"):a}
${P1(L,G1,this.say("close"),()=>this.close())}
</div>`}close(){this.home.frame.taps.uncover(this),this.dispatchEvent(new Event("closed"))}};S1.styles=[g,Z`
.row {
padding: 4px 4px 4px 16px;
border-radius: 10px;
background: var(--ink);
color: var(--card);
}
.text {
max-height: 30vh;
padding: 6px 0;
overflow-y: auto;
}
.row button {
color: inherit;
}
.row .flat {
text-decoration: underline;
}
`],A([c({attribute:!1})],S1.prototype,"confirmation",2),S1=A([v("keepsake-toast")],S1);var V0=["remember","ask","remind","history"],L0="/config/integrations/integration/keepsake",n3="keepsake_checklist",Y=class extends x{constructor(){super(...arguments);this.unreached=[];this.checklist=new S(this,"checklist/get",["status"])}async firstUpdated(){let C=await this.home.frame.hass.callWS({type:"frontend/get_user_data",key:n3}).catch(()=>{});this.progress=C?.value??{}}render(){let C=this.checklist.value;if(!C?.new||!this.progress||this.progress.hidden)return a;let H=()=>this.attempt("status",async()=>{await this.note({hidden:!0}),this.home.frame.toast(this.say("start.hidden"),()=>this.note({hidden:!1}))});return t`<section class="card">
<div class="row">
<h2 class="grow">${this.say("start.heading")}</h2>
${O("checklist",this.say("start.hide"),H,"flat")}
</div>
<div class="columns">
${C.steps?this.steps(C.steps):a}
<div>
<h3>${this.say("start.try")}</h3>
<ul class="sentences">
${V0.map(L=>t`<li>${this.say("quoted",{text:this.say(`try.${L}`)})}</li>`)}
</ul>
</div>
</div>
</section>`}steps({assist:C,unlinked_logins:H,unlinked_chats:L,unreachable:e,channels:r}){let i=(n,m)=>t`<a class="button flat" href=${n}>${this.say(m)}</a>`,o=(n,m)=>t`<p class="quiet text">${n}</p>
${m}`,{encoder:p,pending:d}=this.search;return t`<ul class="list">
${this.step("start.assist",C,o(this.say("start.assist_help"),i("/config/voice-assistants/assistants","start.open_assist")))}
${this.step("start.people",!H.length&&!L.length&&!e.length,[e.length?o(this.say("start.unreachable_help",{names:e.join(", ")}),a):a,H.length?o(this.say("start.logins_help",{names:H.join(", ")}),i("/config/person","start.open_people")):a,L.length?o(this.say("start.chats_help",{names:L.join(", ")}),i(L0,"start.open_options")):a])}
${this.step("start.channel",r.every(({id:n})=>this.progress?.tested?.includes(n)),o(this.unreached.length?this.say("start.not_sent",{names:this.names(this.unreached)}):this.say("start.channel_help",{names:this.names(r)}),O("channels",this.say("start.test"),()=>this.test(),"flat")))}
${this.step("start.search",p==="ready"&&!d,o(this.say(`encoder.${p==="ready"?"loading":p}`),a))}
</ul>`}step(C,H,L){return t`<li class="row">
<span
class="badge ${H?"good":"plain"}"
role="img"
aria-label=${this.say(H?"start.done":"start.to_do")}
>${u(H?W1:Y2)}</span
>
<div class="grow" style="padding-top: 5px">
<strong>${this.say(C)}</strong>${H?a:L}
</div>
</li>`}names(C){return C.map(({name:H})=>H??this.say("start.notifications")).join(", ")}test(){return this.attempt("status",async()=>{let{channels:C}=await this.home.ask("checklist/test_channels"),H=C.filter(({sent:L})=>L);this.unreached=C.filter(({sent:L})=>!L),await this.note({tested:H.map(({id:L})=>L)}),H.length&&this.home.frame.toast(this.say("start.sent",{names:this.names(H)}))})}async note(C){let H={...this.progress,...C};await this.home.frame.hass.callWS({type:"frontend/set_user_data",key:n3,value:H}),this.progress=H}};Y.styles=[g,Z`
:host {
display: contents;
}
li.row {
align-items: flex-start;
gap: 12px;
}
li .flat {
margin-inline-start: -10px;
}
.sentences li {
width: fit-content;
margin-top: 6px;
padding: 6px 12px;
border-radius: 14px;
background: var(--wash);
}
`],A([c({attribute:!1})],Y.prototype,"search",2),A([s()],Y.prototype,"progress",2),A([s()],Y.prototype,"unreached",2),Y=A([v("keepsake-checklist")],Y);var p3=15,e0=240,r0=4,m3={event:["plain",M5],interaction:["accent",A1],memory:["good",U2],error:["bad",Q]},I=class extends x{constructor(){super(...arguments);this.offset=0;this.opened=[];this.day=new S(this,"day",["day","memories"],()=>({date:this.date,kind:this.kind,offset:this.offset,limit:p3}))}render(){let C=this.day.value?.today??this.words.dateOf(),H=this.date??C,L=o=>{this.date=o<C?o:void 0,this.offset=0},e=o=>()=>L(T1(H,o)),r=o=>{o.target.validity.valid&&L($(o))},i=Object.keys(m3).map(o=>[o,this.words.name("kind",o)]);return t`<section class="card">
<div class="row wrap">
<h2 style="flex: auto" aria-live="polite">${this.words.day(H,{weekday:"long"})}</h2>
<div class="row days">
${T(U1,this.say("today.day_before"),e(-1))}
<input
type="date"
required
min="2000-01-01"
max=${C}
aria-label=${this.say("today.pick_day")}
.value=${H}
@change=${r}
/>
${T(Q1,this.say("today.day_after"),H<C&&e(1))}
</div>
</div>
${s1(this.say("show"),[[void 0,this.say("all")],...i],this.kind,o=>{this.kind=o,this.offset=0})}
${this.result(this.day,({entries:o,total:p})=>p?t`<ol>
${o.map(d=>this.entry(d))}
</ol>
${this.pager(this.offset,p3,p,d=>this.offset=d)}`:this.empty(v5,"today.no_entries",this.say("today.no_entries_next")))}
</section>`}entry({id:C,time:H,kind:L,text:e,speaker:r,reply:i,person:o}){let[p,d]=m3[L],n=[e,i??""].some(w=>w.length>e0||w.split(`
`).length>r0),m=this.opened.includes(C),l=n&&!m?"clamp":"",f=()=>this.opened=m?this.opened.filter(w=>w!==C):[...this.opened,C];return t`<li>
<span class="badge ${p}" role="img" aria-label=${this.words.name("kind",L)}
>${u(d)}</span
>
<div class="grow">
<span class="row stamp">
${o?t`<span class="quiet lock" role="img" aria-label=${this.say("private")} title=${this.say("private")}>${u(G)}</span>`:a}
<time class="quiet" datetime=${H}>${this.words.time(H)}</time>
</span>
<p class="text ${l}">${r?this.say("said",{speaker:r,text:e}):e}</p>
${i?t`<p class="text quiet ${l}">${i}</p>`:a}
${n?t`<button class="flat more" aria-expanded=${m} @click=${f}>${this.say(m?"show_less":"show_all")}</button>`:a}
</div>
</li>`}};I.styles=[g,Z`
li {
position: relative;
display: flex;
gap: 12px;
padding-bottom: 12px;
}
li:not(:last-child)::before {
content: "";
position: absolute;
inset: 34px auto 2px 15px;
border-left: 2px solid var(--line);
}
li > div {
padding-top: 6px;
}
.stamp {
float: inline-end;
gap: 4px;
margin-inline-start: 12px;
}
.lock {
display: flex;
}
.lock .icon {
width: 14px;
height: 14px;
}
input {
min-height: 36px;
padding: 4px 8px;
}
.days {
gap: 0;
margin-inline-end: -8px;
}
.more {
min-height: 32px;
margin-inline-start: -10px;
}
time {
white-space: nowrap;
font-variant-numeric: tabular-nums;
}
`],A([s()],I.prototype,"date",2),A([s()],I.prototype,"kind",2),A([s()],I.prototype,"offset",2),A([s()],I.prototype,"opened",2),I=A([v("keepsake-timeline")],I);var M0={info:"plain",notice:"accent",warning:"careful",critical:"bad"},s3=3,l3=10,t0=2e3,i0=6e4,X=class extends x{constructor(){super(...arguments);this.waiting=0;this.findingsFrom=0;this.mutesFrom=0;this.status=new S(this,"status",["status"])}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>{let C=this.status.value?.search;(C?.encoder==="loading"||C?.encoder==="ready"&&C.pending)&&this.status.refresh()},t0),this.clock=window.setInterval(()=>this.status.refresh(),i0)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.timer),clearInterval(this.clock)}render(){return this.result(this.status,C=>t`<div class="stack">
${this.notices(C)}
${this.home.overview.sample?a:t`<keepsake-checklist .home=${this.home} .search=${C.search}></keepsake-checklist>`}
<div class="columns">
${this.findings(C)}
<div class="stack day">
<keepsake-timeline .home=${this.home}></keepsake-timeline>${this.briefing(C)}
</div>
<div class="stack">${this.schedule(C)} ${this.search(C.search)}</div>
</div>
</div>`)}notices({paused:C,quiet_hours:H}){let L=this.waiting,e=t`<a class="button" href="/keepsake/decisions"
>${this.say("today.review")}</a
>`,r=O("pause",this.say("today.resume"),()=>this.pause(!1));return t`${C?y("careful",d5,this.say("today.paused"),r):a}
${H?.now?y("plain",l5,this.say("today.quiet_now",{end:this.words.clock(H.end)})):a}
${L?y("accent",I1,this.say("today.waiting",{count:L}),e):a}`}findings({checked:C,findings:H,mutes:L}){let e=this.findingsFrom,r=H.slice(e,e+s3);return t`<section class="card">
<h2>${this.say("today.findings")}</h2>
${H.length?t`<ul class="list">
${B(r,i=>i.id,i=>this.finding(i))}
</ul>`:this.empty(C?j2:X2,C?"today.no_findings":"today.not_checked",this.say(C?"today.no_findings_next":"today.not_checked_next"))}
${this.pager(e,s3,H.length,i=>this.findingsFrom=i)}
${L.length?this.mutes(L):a}
</section>`}finding({id:C,severity:H,text:L,can_mute:e}){let r=o=>()=>this.attempt("status",async()=>{let{mute:p}=await this.home.ask("findings/mute",{finding_id:C,snooze:o});this.home.frame.toast(this.say(o?"today.snoozed":"today.muted_now",{name:p.name}),()=>this.home.ask("mutes/undo",{mute_id:p.id}))}),i=H==="warning"||H==="critical";return t`<li class="row finding">
<span
class="badge ${M0[H]}"
role="img"
aria-label=${this.words.name("severity",H)}
>
${u(i?D1:t5)}
</span>
<div class="grow">
<p class="text">${L}</p>
${e?t`<div class="row wrap">
${O(C,this.say("today.snooze"),r(!0),"flat")}
${O(C,this.say("today.mute"),r(!1),"flat")}
</div>`:a}
</div>
</li>`}mutes(C){let H=this.mutesFrom,L=(e,r)=>this.attempt("status",async()=>{await this.home.ask("mutes/undo",{mute_id:e}),this.home.frame.toast(this.say("today.unmuted",{name:r}),()=>this.home.ask("mutes/restore",{mute_id:e}))});return t`<h3 class="quiet">${this.say("today.mutes")}</h3>
<ul class="list">
${B(C.slice(H,H+l3),({id:e})=>e,({id:e,name:r,until:i})=>t`<li class="row">
<span class="badge plain">${u(W2)}</span>
<div class="grow">
<p class="text">${r}</p>
<p class="quiet">
${i?this.say("today.muted_until",{when:this.words.moment(i)}):this.say("today.muted")}
</p>
</div>
${O(e,this.say("today.unmute"),()=>L(e,r),"flat")}
</li>`)}
</ul>
${this.pager(H,l3,C.length,e=>this.mutesFrom=e)}`}briefing({briefing:C}){return t`<section class="card">
<h2>${this.say("today.briefing")}</h2>
${C?t`<p class="quiet">
${h(this.words.moment(C.when),this.words.name("written_by",C.written_by))}
</p>
<p class="text">${C.message||this.say("today.briefing_not_kept")}</p>`:this.empty(u5,"today.no_briefing",this.say("today.no_briefing_next"))}
</section>`}schedule({paused:C,next_runs:H,quiet_hours:L}){return t`<section class="card">
<h2>${this.say("today.next")}</h2>
<ul class="list">
${H.map(({job:e,at:r})=>t`<li class="row">
<span class="grow">${this.words.name("job",e)}</span>
<span class="quiet"
>${C?this.say("today.on_hold"):this.words.moment(r)}</span
>
</li>`)}
<li class="row">
<span class="grow">${this.say("today.quiet")}</span>
<span class="quiet"
>${L?`${this.words.clock(L.start)} \u2013 ${this.words.clock(L.end)}`:this.say("today.no_quiet")}</span
>
</li>
<li class="row">
<div class="grow">
<strong>${this.say("today.pause")}</strong>
<p class="quiet">${this.say("today.pause_help")}</p>
</div>
${m2(this.say("today.pause"),C,e=>this.pause(e))}
</li>
</ul>
</section>`}pause(C){return this.attempt("status",()=>this.home.ask("pause",{paused:C}))}search({encoder:C,downloaded:H,download_size:L,indexed:e,pending:r}){let i=(d,n,m)=>t`<label
><span class="quiet">${d}</span><progress value=${n} max=${m}></progress
></label>`,o=d=>Math.round(d/1e6),p=e+r;return t`<section class="card">
<h2>${this.say("today.search")}</h2>
<p>${this.say(`encoder.${C}`)}</p>
${C==="loading"&&H<L?i(this.say("today.downloading",{done:o(H),total:o(L)}),H,L):a}
${C==="ready"&&r?i(this.say("today.indexing",{done:e,total:p}),e,p):a}
</section>`}};X.styles=[g,Z`
li.row {
gap: 12px;
}
.finding {
align-items: flex-start;
}
.card > .pager {
margin: -8px 0;
}
.finding .wrap {
margin-inline-start: -10px;
gap: 0;
}
.finding button {
min-height: 34px;
font-size: 0.93em;
}
@container (min-width: 820px) {
.columns {
grid-template-rows: auto 1fr;
}
.day {
grid-area: 1 / 1 / span 2;
}
}
`],A([c({attribute:!1})],X.prototype,"waiting",2),A([s()],X.prototype,"findingsFrom",2),A([s()],X.prototype,"mutesFrom",2),X=A([v("keepsake-today")],X);var h2=class{constructor(V){this.host=V;this.subscribe=()=>{clearTimeout(this.timer),this.subscription=this.connection?.subscribeMessage(({topics:V})=>this.host.home.changed(...V),{type:"keepsake/subscribe"},{resubscribe:!1}).catch(()=>{this.timer=window.setTimeout(this.subscribe,3e3)})}}hostUpdate(){this.connection||!this.host.isConnected||(this.connection=this.host.hass.connection,this.connection.addEventListener("ready",this.subscribe),this.subscribe())}hostDisconnected(){clearTimeout(this.timer),this.connection?.removeEventListener("ready",this.subscribe),this.subscription?.then(V=>V?.()).catch(()=>{}),this.connection=this.subscription=void 0}};var v3=8,x3=["rule","sentence","trigger","intent","model"],U=class extends x{constructor(){super(...arguments);this.offset=0;this.turns=new S(this,"turns/list",["turns","memories"],()=>({offset:this.offset,limit:v3}));this.trace=new S(this,"turns/get",["memories"],()=>this.shown?{turn_id:this.shown}:null)}get shown(){let C=this.turns.value?.turns??[];return(C.find(({id:H})=>H===this.chosen)??C[0])?.id}render(){return this.result(this.turns,({turns:C,total:H})=>H?t`<div class="columns">
<section class="card">
<h2>${this.say("why.turns")}</h2>
<ol>
${B(C,({id:L})=>L,L=>this.turn(L))}
</ol>
${this.pager(this.offset,v3,H,L=>this.offset=L)}
</section>
<section id="trace" class="card" tabindex="-1" aria-labelledby="heading">
<h2 id="heading">${this.say("why.heading")}</h2>
${this.result(this.trace,L=>this.explanation(L))}
</section>
</div>
${this.opened?t`<keepsake-story
.home=${this.home}
.memory=${this.opened}
@closed=${()=>this.opened=void 0}
></keepsake-story>`:a}`:t`<section class="card">
${this.empty(q1,"why.none",this.say("why.none_next"))}
</section>`)}turn({id:C,text:H,when:L,route:e,outcome:r}){let[i,o]=r!=="answered"?["careful",Q]:e==="model"?["accent",J2]:["good",K1],p=r==="answered"?this.words.name("route",e):this.say(`outcome.${r}`),d=()=>{this.chosen=C,this.traceCard.getBoundingClientRect().left<=this.getBoundingClientRect().left&&this.traceCard.scrollIntoView()};return t`<li>
<button class="item" aria-pressed=${C===this.shown} @click=${d}>
<span class="badge ${i}">${u(o)}</span>
<span class="grow">
<span class="text clamp">${H}</span>
<span class="quiet">${h(this.words.moment(L),p)}</span>
</span>
</button>
</li>`}explanation(C){let{words:H}=this,{route:L,outcome:e,recalled:r,prompt:i}=C,o=C.tools.map(({name:n,failed:m})=>m?this.say("why.tool_failed",{name:n}):n),d=[...x3.slice(0,Math.max(0,x3.indexOf(L))),L].map(n=>H.name("route",n));return e!=="answered"&&d.push(this.say(`outcome.${e}`)),t`<p class="quiet">
${h(C.speaker,H.name("source",C.channel),H.moment(C.when))}
</p>
<p class="bubble said text">${C.text}</p>
${C.reply?t`<p class="bubble text">${C.reply}</p>`:a}
<h3>${this.say("why.route")}</h3>
<ol class="route">
${d.map((n,m)=>t`<li aria-current=${m===d.length-1?"step":a}>${n}</li>`)}
</ol>
<p>
${e==="answered"?H.name("route_help",L):this.say(`outcome_help.${e}`)}
</p>
${C.agent||C.tools.length?W([[this.say("why.agent"),C.agent],[this.say("why.tools"),o.join(`
`)]]):a}
<h3>${this.say("why.recalled")}</h3>
${r.length?t`<ul>
${r.map(n=>c2(this.home,n,()=>this.opened=n))}
</ul>`:t`<p class="quiet">${this.say("why.nothing_recalled")}</p>`}
${r.some(({corrected:n})=>n)?t`<p class="quiet">${this.say("why.corrected")}</p>`:a}
<h3>${this.say("why.prompt")}</h3>
${i?t`<pre>${i}</pre>`:t`<p class="quiet">${this.say("why.no_prompt")}</p>`}`}};U.styles=[g,Z`
@container (min-width: 820px) {
.columns {
grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}
}
#trace {
scroll-margin-top: 72px;
}
.bubble {
max-width: 85%;
padding: 8px 14px;
border-radius: 16px 16px 16px 4px;
background: var(--wash);
align-self: flex-start;
}
.bubble.said {
align-self: flex-end;
border-radius: 16px 16px 4px;
background: color-mix(in srgb, var(--primary-color) 16%, transparent);
}
h3 {
margin-top: 8px;
}
.route {
display: flex;
flex-wrap: wrap;
gap: 4px;
color: var(--quiet);
font-size: 0.93em;
}
.route li {
padding: 2px 0;
}
.route li:not(:last-child)::after {
content: "›";
margin-inline: 6px 2px;
}
.route li[aria-current] {
padding: 2px 10px;
border-radius: 12px;
background: var(--accent);
color: var(--card);
}
`],A([s()],U.prototype,"chosen",2),A([s()],U.prototype,"offset",2),A([s()],U.prototype,"opened",2),A([n1("#trace")],U.prototype,"traceCard",2),U=A([v("keepsake-why")],U);var E2={today:G2,reminders:g1,memory:N1,decisions:I1,learning:z2,why:q1},R=class extends _{constructor(){super();this.narrow=!1;this.overview=new S(this,"overview",["proposals","memories"]);this.looks="";this.locale="";this.taps=new S2(this);this.addController(new h2(this))}toast(C,H){this.message={text:C,undo:H}}confirm(C){return new Promise(H=>this.asking={question:C,answer:H})}shouldUpdate(C){if(!this.hass)return!1;let{language:H,locale:L,config:e,themes:r,dockedSidebar:i}=this.hass,o=this.looks;return this.looks=[H,L.time_format,e.time_zone,r.darkMode,i].join(),this.looks!==o||C.size!==1||!C.has("hass")}willUpdate(){let C=[this.hass.language,this.hass.locale.time_format,this.hass.config.time_zone].join();C!==this.locale&&(this.locale=C,this.home=new x2(this),this.lang=this.home.words.language),this.overview.value&&(this.home.overview=this.overview.value),this.taps.willDraw(this.renderRoot),this.style.colorScheme=this.hass.themes.darkMode?"dark":"light"}updated(C){C.has("route")&&C.get("route")?.path!==this.route?.path&&scrollTo(0,0)}render(){let{words:C}=this.home,[,H=""]=(this.route?.path??"").split("/"),L=Object.keys(E2).includes(H)?H:"today",e=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0})),r=this.narrow||this.hass.dockedSidebar==="always_hidden";return t`<header class="row">
${r?T(a5,C.say("menu"),e):a}
<h1>Keepsake</h1>
<nav aria-label="Keepsake">
${Object.keys(E2).map(i=>this.link(i,L))}
</nav>
<a
class="help"
href="/keepsake-help"
aria-label=${C.say("help")}
title=${C.say("help")}
>${u(j1)}</a
>
</header>
<main class="stack">${this.trouble()} ${this.overview.value?this.view(L):a}</main>
<div role="status">
${this.message?t`<keepsake-toast
.home=${this.home}
.confirmation=${this.message}
@closed=${()=>this.message=void 0}
></keepsake-toast>`:a}
</div>
${this.asking?t`<keepsake-confirm
.home=${this.home}
.question=${this.asking.question}
@closed=${this.answered}
></keepsake-confirm>`:a}`}answered(C){this.asking?.answer(C.target.agreed),this.asking=void 0}link(C,H){let{admin:L,waiting:e}=this.overview.value??{};return C==="decisions"&&!L?a:t`<a href="/keepsake/${C}" aria-current=${C===H?"page":a}>
${u(E2[C])}${this.home.words.say(`tab.${C}`)}
${C==="decisions"&&e?t`<b>${e}</b>`:a}
</a>`}trouble(){let{words:C}=this.home;if(this.overview.failure){let H=()=>this.home.changed("everything");return y("bad",n5,this.overview.failure,t`<button @click=${H}>${C.say("retry")}</button>`)}return this.overview.value?.sample?y("careful",e5,C.say("sample")):a}view(C){let H=this.home,L=new URLSearchParams(location.search),e={today:()=>t`<keepsake-today .home=${H} .waiting=${H.overview.waiting}></keepsake-today>`,reminders:()=>t`<keepsake-reminders .home=${H}></keepsake-reminders>`,memory:()=>t`<keepsake-memory .home=${H}></keepsake-memory>`,decisions:()=>t`<keepsake-decisions
.home=${H}
.chosen=${L.get("proposal")}
></keepsake-decisions>`,learning:()=>t`<keepsake-learning .home=${H}></keepsake-learning>`,why:()=>t`<keepsake-why .home=${H}></keepsake-why>`};return t`<div class=${this.overview.failure?"away":""}>${e[C]()}</div>`}};R.styles=[Q5,g,Z`
:host {
min-height: 100vh;
background: var(--primary-background-color);
color: var(--ink);
line-height: 1.45;
}
header {
position: sticky;
top: 0;
z-index: 2;
height: var(--header-height, 56px);
padding: 0 16px;
border-bottom: 1px solid var(--line);
background: var(--app-header-background-color);
color: var(--app-header-text-color);
}
header button.round {
margin-inline-start: -8px;
color: inherit;
}
.help {
display: flex;
margin-inline: auto -10px;
padding: 10px;
color: inherit;
}
h1 {
margin-inline-end: 16px;
font-size: 1.4em;
font-weight: 400;
}
nav {
display: flex;
align-self: stretch;
overflow-x: auto;
}
nav a {
position: relative;
display: flex;
align-items: center;
gap: 8px;
padding: 0 14px;
color: inherit;
text-decoration: none;
white-space: nowrap;
outline-offset: -4px;
}
nav a:hover {
background: var(--wash);
}
nav a[aria-current] {
box-shadow: inset 0 -3px var(--primary-color);
font-weight: 500;
}
nav b {
min-width: 18px;
padding: 0 5px;
border-radius: 9px;
background: var(--accent);
color: var(--card);
font-size: 12px;
line-height: 18px;
text-align: center;
}
main {
max-width: 1160px;
margin: 0 auto;
padding: 20px;
container-type: inline-size;
}
keepsake-toast {
position: fixed;
z-index: 3;
inset: auto 12px 24px;
width: fit-content;
max-width: 560px;
margin: 0 auto;
}
.away {
visibility: hidden;
height: 0;
overflow: hidden;
}
:host([narrow]) nav {
position: fixed;
inset: auto 0 0;
padding-bottom: var(--safe-area-inset-bottom, 0px);
border-top: 1px solid var(--line);
background: var(--card);
color: var(--quiet);
}
:host([narrow]) nav a {
flex: 1 1 auto;
flex-direction: column;
justify-content: center;
gap: 2px;
height: 58px;
padding: 0 2px;
font-size: 11px;
}
:host([narrow]) nav a[aria-current] {
box-shadow: inset 0 3px var(--primary-color);
color: var(--accent);
}
:host([narrow]) nav b {
position: absolute;
top: 5px;
left: calc(50% + 6px);
}
:host([narrow]) main {
padding: 12px 12px 136px;
}
:host([narrow]) keepsake-toast {
bottom: calc(72px + var(--safe-area-inset-bottom, 0px));
}
`],A([c({attribute:!1})],R.prototype,"hass",2),A([c({attribute:!1})],R.prototype,"route",2),A([c({type:Boolean,reflect:!0})],R.prototype,"narrow",2),A([s()],R.prototype,"home",2),A([s()],R.prototype,"message",2),A([s()],R.prototype,"asking",2),R=A([v("keepsake-panel")],R);export{R as Panel};
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
