// Built from frontend/. Holds Lit (BSD-3-Clause) and Material Design Icons (Apache-2.0).
var f3=Object.defineProperty;var y3=Object.getOwnPropertyDescriptor;var n=(r,V,C,H)=>{for(var e=H>1?void 0:H?y3(V,C):V,L=r.length-1,t;L>=0;L--)(t=r[L])&&(e=(H?t(V,C,e):t(e))||e);return H&&e&&f3(V,C,e),e};var D2="M12,5A3.5,3.5 0 0,0 8.5,8.5A3.5,3.5 0 0,0 12,12A3.5,3.5 0 0,0 15.5,8.5A3.5,3.5 0 0,0 12,5M12,7A1.5,1.5 0 0,1 13.5,8.5A1.5,1.5 0 0,1 12,10A1.5,1.5 0 0,1 10.5,8.5A1.5,1.5 0 0,1 12,7M5.5,8A2.5,2.5 0 0,0 3,10.5C3,11.44 3.53,12.25 4.29,12.68C4.65,12.88 5.06,13 5.5,13C5.94,13 6.35,12.88 6.71,12.68C7.08,12.47 7.39,12.17 7.62,11.81C6.89,10.86 6.5,9.7 6.5,8.5C6.5,8.41 6.5,8.31 6.5,8.22C6.2,8.08 5.86,8 5.5,8M18.5,8C18.14,8 17.8,8.08 17.5,8.22C17.5,8.31 17.5,8.41 17.5,8.5C17.5,9.7 17.11,10.86 16.38,11.81C16.5,12 16.63,12.15 16.78,12.3C16.94,12.45 17.1,12.58 17.29,12.68C17.65,12.88 18.06,13 18.5,13C18.94,13 19.35,12.88 19.71,12.68C20.47,12.25 21,11.44 21,10.5A2.5,2.5 0 0,0 18.5,8M12,14C9.66,14 5,15.17 5,17.5V19H19V17.5C19,15.17 14.34,14 12,14M4.71,14.55C2.78,14.78 0,15.76 0,17.5V19H3V17.07C3,16.06 3.69,15.22 4.71,14.55M19.29,14.55C20.31,15.22 21,16.06 21,17.07V19H24V17.5C24,15.76 21.22,14.78 19.29,14.55M12,16C13.53,16 15.24,16.5 16.23,17H7.77C8.76,16.5 10.47,16 12,16Z";var $2="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,6A2,2 0 0,0 10,8A2,2 0 0,0 12,10A2,2 0 0,0 14,8A2,2 0 0,0 12,6M12,13C14.67,13 20,14.33 20,17V20H4V17C4,14.33 9.33,13 12,13M12,14.9C9.03,14.9 5.9,16.36 5.9,17V18.1H18.1V17C18.1,16.36 14.97,14.9 12,14.9Z";var q="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var D1="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var N2="M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z",g1="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z";var j2="M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M21,19V20H3V19L5,17V11C5,7.9 7.03,5.17 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V17L21,19M17,11A5,5 0 0,0 12,6A5,5 0 0,0 7,11V18H17V11M19.75,3.19L18.33,4.61C20.04,6.3 21,8.6 21,11H23C23,8.07 21.84,5.25 19.75,3.19M1,11H3C3,8.6 3.96,6.3 5.67,4.61L4.25,3.19C2.16,5.25 1,8.07 1,11Z";var $1="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z";var W2="M17,18L12,15.82L7,18V5H17M17,3H7A2,2 0 0,0 5,5V21L12,18L19,21V5C19,3.89 18.1,3 17,3Z";var q2="M6 1V3H5C3.89 3 3 3.89 3 5V19C3 20.1 3.89 21 5 21H11.1C12.36 22.24 14.09 23 16 23C19.87 23 23 19.87 23 16C23 14.09 22.24 12.36 21 11.1V5C21 3.9 20.11 3 19 3H18V1H16V3H8V1M5 5H19V7H5M5 9H19V9.67C18.09 9.24 17.07 9 16 9C12.13 9 9 12.13 9 16C9 17.07 9.24 18.09 9.67 19H5M16 11.15C18.68 11.15 20.85 13.32 20.85 16C20.85 18.68 18.68 20.85 16 20.85C13.32 20.85 11.15 18.68 11.15 16C11.15 13.32 13.32 11.15 16 11.15M15 13V16.69L18.19 18.53L18.94 17.23L16.5 15.82V13Z";var I2="M7,10H12V15H7M19,19H5V8H19M19,3H18V1H16V3H8V1H6V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V5A2,2 0 0,0 19,3Z";var K2="M22,21H2V3H4V19H6V10H10V19H12V6H16V19H18V14H22V21Z";var U2="M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z";var N1="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",G2="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var Q2="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var j1="M23 12L20.6 9.2L20.9 5.5L17.3 4.7L15.4 1.5L12 3L8.6 1.5L6.7 4.7L3.1 5.5L3.4 9.2L1 12L3.4 14.8L3.1 18.5L6.7 19.3L8.6 22.5L12 21L15.4 22.5L17.3 19.3L20.9 18.5L20.6 14.8L23 12M18.7 16.9L16 17.5L14.6 19.9L12 18.8L9.4 19.9L8 17.5L5.3 16.9L5.5 14.1L3.7 12L5.5 9.9L5.3 7.1L8 6.5L9.4 4.1L12 5.2L14.6 4.1L16 6.5L18.7 7.1L18.5 9.9L20.3 12L18.5 14.1L18.7 16.9M16.6 7.6L18 9L10 17L6 13L7.4 11.6L10 14.2L16.6 7.6Z";var W1="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var q1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var J2="M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var Y2="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var I1="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var K1="M4,2A2,2 0 0,0 2,4V16A2,2 0 0,0 4,18H8V21A1,1 0 0,0 9,22H9.5V22C9.75,22 10,21.9 10.2,21.71L13.9,18H20A2,2 0 0,0 22,16V4C22,2.89 21.1,2 20,2H4M4,4H20V16H13.08L10,19.08V16H4V4M12.19,5.5C11.3,5.5 10.59,5.68 10.05,6.04C9.5,6.4 9.22,7 9.27,7.69C0.21,7.69 6.57,7.69 11.24,7.69C11.24,7.41 11.34,7.2 11.5,7.06C11.7,6.92 11.92,6.85 12.19,6.85C12.5,6.85 12.77,6.93 12.95,7.11C13.13,7.28 13.22,7.5 13.22,7.8C13.22,8.08 13.14,8.33 13,8.54C12.83,8.76 12.62,8.94 12.36,9.08C11.84,9.4 11.5,9.68 11.29,9.92C11.1,10.16 11,10.5 11,11H13C13,10.72 13.05,10.5 13.14,10.32C13.23,10.15 13.4,10 13.66,9.85C14.12,9.64 14.5,9.36 14.79,9C15.08,8.63 15.23,8.24 15.23,7.8C15.23,7.1 14.96,6.54 14.42,6.12C13.88,5.71 13.13,5.5 12.19,5.5M11,12V14H13V12H11Z";var X2="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z";var U1="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var C5="M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z";var H5="M12,17.5C14.33,17.5 16.3,16.04 17.11,14H6.89C7.69,16.04 9.67,17.5 12,17.5M8.5,11A1.5,1.5 0 0,0 10,9.5A1.5,1.5 0 0,0 8.5,8A1.5,1.5 0 0,0 7,9.5A1.5,1.5 0 0,0 8.5,11M15.5,11A1.5,1.5 0 0,0 17,9.5A1.5,1.5 0 0,0 15.5,8A1.5,1.5 0 0,0 14,9.5A1.5,1.5 0 0,0 15.5,11M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var V5="M12,1L8,5H11V14H13V5H16M18,23H6C4.89,23 4,22.1 4,21V9A2,2 0 0,1 6,7H9V9H6V21H18V9H15V7H18A2,2 0 0,1 20,9V21A2,2 0 0,1 18,23Z";var e5="M12.36,6L12.76,8H18V14H14.64L14.24,12H7V6H12.36M14,4H5V21H7V14H12.6L13,16H20V6H14.4";var G1="M7,2H17L13.5,9H17L10,22V14H7V2M9,4V12H12V14.66L14,11H10.24L13.76,4H9Z";var L5="M5,19A1,1 0 0,0 6,20H18A1,1 0 0,0 19,19C19,18.79 18.93,18.59 18.82,18.43L13,8.35V4H11V8.35L5.18,18.43C5.07,18.59 5,18.79 5,19M6,22A3,3 0 0,1 3,19C3,18.4 3.18,17.84 3.5,17.37L9,7.81V6A1,1 0 0,1 8,5V4A2,2 0 0,1 10,2H14A2,2 0 0,1 16,4V5A1,1 0 0,1 15,6V7.81L20.5,17.37C20.82,17.84 21,18.4 21,19A3,3 0 0,1 18,22H6M13,16L14.34,14.66L16.27,18H7.73L10.39,13.39L13,16M12.5,12A0.5,0.5 0 0,1 13,12.5A0.5,0.5 0 0,1 12.5,13A0.5,0.5 0 0,1 12,12.5A0.5,0.5 0 0,1 12.5,12Z";var r5="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z";var Q1="M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z";var a1="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3";var t5="M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22";var o5="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var i5="M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z";var I="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z";var J1="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var M5="M10,3L8,5V7H5C3.85,7 3.12,8 3,9L2,19C1.88,20 2.54,21 4,21H20C21.46,21 22.12,20 22,19L21,9C20.88,8 20.06,7 19,7H16V5L14,3H10M10,5H14V7H10V5M11,10H13V13H16V15H13V18H11V15H8V13H11V10Z";var a5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var n1="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z";var n5="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z";var s5="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var Y1="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var X1="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var d5="M22.11 21.46L2.39 1.73L1.11 3L6.25 8.14C6.1 8.41 6 8.7 6 9V14.5L9.5 18V21H14.5V18L15.31 17.2L20.84 22.73L22.11 21.46M13.09 16.59L12.67 17H11.33L10.92 16.59L8 13.67V9.89L13.89 15.78L13.09 16.59M12.2 9L10.2 7H14V3H16V7C17 7 18 8 18 9V14.5L17.85 14.65L16 12.8V9.09C16 9.06 15.95 9 15.92 9H12.2M10 6.8L8 4.8V3H10V6.8Z";var A5="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var p5="M13,3A9,9 0 0,0 4,12H1L4.89,15.89L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3Z";var m5="M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M11,7H13V13H11V7M11,15H13V17H11V15Z";var l5="M23,12H17V10L20.39,6H17V4H23V6L19.62,10H23V12M15,16H9V14L12.39,10H9V8H15V10L11.62,14H15V16M7,20H1V18L4.39,14H1V12H7V14L3.62,18H7V20Z";var v5="M4 2V8H2V2H4M2 22V16H4V22H2M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M16 4C20.42 4 24 7.58 24 12C24 16.42 20.42 20 16 20C12.4 20 9.36 17.62 8.35 14.35L6 12L8.35 9.65C9.36 6.38 12.4 4 16 4M16 6C12.69 6 10 8.69 10 12C10 15.31 12.69 18 16 18C19.31 18 22 15.31 22 12C22 8.69 19.31 6 16 6M15 13V8H16.5V12.2L19.5 14L18.68 15.26L15 13Z";var C2="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var u5="M9,16V10H5L12,3L19,10H15V16H9M5,20V18H19V20H5Z";var x5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var H2="M22.61,19L13.53,9.91C14.46,7.57 14,4.81 12.09,2.91C9.79,0.61 6.21,0.4 3.66,2.26L7.5,6.11L6.08,7.5L2.25,3.69C0.39,6.23 0.6,9.82 2.9,12.11C4.76,13.97 7.47,14.46 9.79,13.59L18.9,22.7C19.29,23.09 19.92,23.09 20.31,22.7L22.61,20.4C23,20 23,19.39 22.61,19M19.61,20.59L10.15,11.13C9.54,11.58 8.86,11.85 8.15,11.95C6.79,12.15 5.36,11.74 4.32,10.7C3.37,9.76 2.93,8.5 3,7.26L6.09,10.35L10.33,6.11L7.24,3C8.5,2.95 9.73,3.39 10.68,4.33C11.76,5.41 12.17,6.9 11.92,8.29C11.8,9 11.5,9.66 11.04,10.25L20.5,19.7L19.61,20.59Z";var V2=globalThis,e2=V2.ShadowRoot&&(V2.ShadyCSS===void 0||V2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,g2=Symbol(),c5=new WeakMap,f1=class{constructor(V,C,H){if(this._$cssResult$=!0,H!==g2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=V,this.t=C}get styleSheet(){let V=this.o,C=this.t;if(e2&&V===void 0){let H=C!==void 0&&C.length===1;H&&(V=c5.get(C)),V===void 0&&((this.o=V=new CSSStyleSheet).replaceSync(this.cssText),H&&c5.set(C,V))}return V}toString(){return this.cssText}},h5=r=>new f1(typeof r=="string"?r:r+"",void 0,g2),c=(r,...V)=>{let C=r.length===1?r[0]:V.reduce((H,e,L)=>H+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+r[L+1],r[0]);return new f1(C,r,g2)},Z5=(r,V)=>{if(e2)r.adoptedStyleSheets=V.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of V){let H=document.createElement("style"),e=V2.litNonce;e!==void 0&&H.setAttribute("nonce",e),H.textContent=C.cssText,r.appendChild(H)}},f2=e2?r=>r:r=>r instanceof CSSStyleSheet?(V=>{let C="";for(let H of V.cssRules)C+=H.cssText;return h5(C)})(r):r;var{is:k3,defineProperty:O3,getOwnPropertyDescriptor:w3,getOwnPropertyNames:b3,getOwnPropertySymbols:_3,getPrototypeOf:P3}=Object,L2=globalThis,S5=L2.trustedTypes,B3=S5?S5.emptyScript:"",T3=L2.reactiveElementPolyfillSupport,y1=(r,V)=>r,k1={toAttribute(r,V){switch(V){case Boolean:r=r?B3:null;break;case Object:case Array:r=r==null?r:JSON.stringify(r)}return r},fromAttribute(r,V){let C=r;switch(V){case Boolean:C=r!==null;break;case Number:C=r===null?null:Number(r);break;case Object:case Array:try{C=JSON.parse(r)}catch{C=null}}return C}},r2=(r,V)=>!k3(r,V),g5={attribute:!0,type:String,converter:k1,reflect:!1,useDefault:!1,hasChanged:r2};Symbol.metadata??=Symbol("metadata"),L2.litPropertyMetadata??=new WeakMap;var E=class extends HTMLElement{static addInitializer(V){this._$Ei(),(this.l??=[]).push(V)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(V,C=g5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(V)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(V,C),!C.noAccessor){let H=Symbol(),e=this.getPropertyDescriptor(V,H,C);e!==void 0&&O3(this.prototype,V,e)}}static getPropertyDescriptor(V,C,H){let{get:e,set:L}=w3(this.prototype,V)??{get(){return this[C]},set(t){this[C]=t}};return{get:e,set(t){let i=e?.call(this);L?.call(this,t),this.requestUpdate(V,i,H)},configurable:!0,enumerable:!0}}static getPropertyOptions(V){return this.elementProperties.get(V)??g5}static _$Ei(){if(this.hasOwnProperty(y1("elementProperties")))return;let V=P3(this);V.finalize(),V.l!==void 0&&(this.l=[...V.l]),this.elementProperties=new Map(V.elementProperties)}static finalize(){if(this.hasOwnProperty(y1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(y1("properties"))){let C=this.properties,H=[...b3(C),..._3(C)];for(let e of H)this.createProperty(e,C[e])}let V=this[Symbol.metadata];if(V!==null){let C=litPropertyMetadata.get(V);if(C!==void 0)for(let[H,e]of C)this.elementProperties.set(H,e)}this._$Eh=new Map;for(let[C,H]of this.elementProperties){let e=this._$Eu(C,H);e!==void 0&&this._$Eh.set(e,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(V){let C=[];if(Array.isArray(V)){let H=new Set(V.flat(1/0).reverse());for(let e of H)C.unshift(f2(e))}else V!==void 0&&C.push(f2(V));return C}static _$Eu(V,C){let H=C.attribute;return H===!1?void 0:typeof H=="string"?H:typeof V=="string"?V.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(V=>this.enableUpdating=V),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(V=>V(this))}addController(V){(this._$EO??=new Set).add(V),this.renderRoot!==void 0&&this.isConnected&&V.hostConnected?.()}removeController(V){this._$EO?.delete(V)}_$E_(){let V=new Map,C=this.constructor.elementProperties;for(let H of C.keys())this.hasOwnProperty(H)&&(V.set(H,this[H]),delete this[H]);V.size>0&&(this._$Ep=V)}createRenderRoot(){let V=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Z5(V,this.constructor.elementStyles),V}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(V=>V.hostConnected?.())}enableUpdating(V){}disconnectedCallback(){this._$EO?.forEach(V=>V.hostDisconnected?.())}attributeChangedCallback(V,C,H){this._$AK(V,H)}_$ET(V,C){let H=this.constructor.elementProperties.get(V),e=this.constructor._$Eu(V,H);if(e!==void 0&&H.reflect===!0){let L=(H.converter?.toAttribute!==void 0?H.converter:k1).toAttribute(C,H.type);this._$Em=V,L==null?this.removeAttribute(e):this.setAttribute(e,L),this._$Em=null}}_$AK(V,C){let H=this.constructor,e=H._$Eh.get(V);if(e!==void 0&&this._$Em!==e){let L=H.getPropertyOptions(e),t=typeof L.converter=="function"?{fromAttribute:L.converter}:L.converter?.fromAttribute!==void 0?L.converter:k1;this._$Em=e;let i=t.fromAttribute(C,L.type);this[e]=i??this._$Ej?.get(e)??i,this._$Em=null}}requestUpdate(V,C,H,e=!1,L){if(V!==void 0){let t=this.constructor;if(e===!1&&(L=this[V]),H??=t.getPropertyOptions(V),!((H.hasChanged??r2)(L,C)||H.useDefault&&H.reflect&&L===this._$Ej?.get(V)&&!this.hasAttribute(t._$Eu(V,H))))return;this.C(V,C,H)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(V,C,{useDefault:H,reflect:e,wrapped:L},t){H&&!(this._$Ej??=new Map).has(V)&&(this._$Ej.set(V,t??C??this[V]),L!==!0||t!==void 0)||(this._$AL.has(V)||(this.hasUpdated||H||(C=void 0),this._$AL.set(V,C)),e===!0&&this._$Em!==V&&(this._$Eq??=new Set).add(V))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let V=this.scheduleUpdate();return V!=null&&await V,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,L]of this._$Ep)this[e]=L;this._$Ep=void 0}let H=this.constructor.elementProperties;if(H.size>0)for(let[e,L]of H){let{wrapped:t}=L,i=this[e];t!==!0||this._$AL.has(e)||i===void 0||this.C(e,void 0,L,i)}}let V=!1,C=this._$AL;try{V=this.shouldUpdate(C),V?(this.willUpdate(C),this._$EO?.forEach(H=>H.hostUpdate?.()),this.update(C)):this._$EM()}catch(H){throw V=!1,this._$EM(),H}V&&this._$AE(C)}willUpdate(V){}_$AE(V){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(V)),this.updated(V)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(V){return!0}update(V){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(V){}firstUpdated(V){}};E.elementStyles=[],E.shadowRootOptions={mode:"open"},E[y1("elementProperties")]=new Map,E[y1("finalized")]=new Map,T3?.({ReactiveElement:E}),(L2.reactiveElementVersions??=[]).push("2.1.2");var k2=globalThis,f5=r=>r,t2=k2.trustedTypes,y5=t2?t2.createPolicy("lit-html",{createHTML:r=>r}):void 0,O2="$lit$",D=`lit$${Math.random().toFixed(9).slice(2)}$`,w2="?"+D,z3=`<${w2}>`,H1=document,w1=()=>H1.createComment(""),b1=r=>r===null||typeof r!="object"&&typeof r!="function",b2=Array.isArray,P5=r=>b2(r)||typeof r?.[Symbol.iterator]=="function",y2=`[ 	
\f\r]`,O1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,k5=/-->/g,O5=/>/g,X=RegExp(`>|${y2}(?:([^\\s"'>=/]+)(${y2}*=${y2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),w5=/'/g,b5=/"/g,B5=/^(?:script|style|textarea|title)$/i,_2=r=>(V,...C)=>({_$litType$:r,strings:V,values:C}),o=_2(1),y0=_2(2),k0=_2(3),$=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),_5=new WeakMap,C1=H1.createTreeWalker(H1,129);function T5(r,V){if(!b2(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return y5!==void 0?y5.createHTML(V):V}var z5=(r,V)=>{let C=r.length-1,H=[],e,L=V===2?"<svg>":V===3?"<math>":"",t=O1;for(let i=0;i<C;i++){let M=r[i],A,s,d=-1,p=0;for(;p<M.length&&(t.lastIndex=p,s=t.exec(M),s!==null);)p=t.lastIndex,t===O1?s[1]==="!--"?t=k5:s[1]!==void 0?t=O5:s[2]!==void 0?(B5.test(s[2])&&(e=RegExp("</"+s[2],"g")),t=X):s[3]!==void 0&&(t=X):t===X?s[0]===">"?(t=e??O1,d=-1):s[1]===void 0?d=-2:(d=t.lastIndex-s[2].length,A=s[1],t=s[3]===void 0?X:s[3]==='"'?b5:w5):t===b5||t===w5?t=X:t===k5||t===O5?t=O1:(t=X,e=void 0);let l=t===X&&r[i+1].startsWith("/>")?" ":"";L+=t===O1?M+z3:d>=0?(H.push(A),M.slice(0,d)+O2+M.slice(d)+D+l):M+D+(d===-2?i:l)}return[T5(r,L+(r[C]||"<?>")+(V===2?"</svg>":V===3?"</math>":"")),H]},_1=class r{constructor({strings:V,_$litType$:C},H){let e;this.parts=[];let L=0,t=0,i=V.length-1,M=this.parts,[A,s]=z5(V,C);if(this.el=r.createElement(A,H),C1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(e=C1.nextNode())!==null&&M.length<i;){if(e.nodeType===1){if(e.hasAttributes())for(let d of e.getAttributeNames())if(d.endsWith(O2)){let p=s[t++],l=e.getAttribute(d).split(D),f=/([.?@])?(.*)/.exec(p);M.push({type:1,index:L,name:f[2],strings:l,ctor:f[1]==="."?i2:f[1]==="?"?M2:f[1]==="@"?a2:e1}),e.removeAttribute(d)}else d.startsWith(D)&&(M.push({type:6,index:L}),e.removeAttribute(d));if(B5.test(e.tagName)){let d=e.textContent.split(D),p=d.length-1;if(p>0){e.textContent=t2?t2.emptyScript:"";for(let l=0;l<p;l++)e.append(d[l],w1()),C1.nextNode(),M.push({type:2,index:++L});e.append(d[p],w1())}}}else if(e.nodeType===8)if(e.data===w2)M.push({type:2,index:L});else{let d=-1;for(;(d=e.data.indexOf(D,d+1))!==-1;)M.push({type:7,index:L}),d+=D.length-1}L++}}static createElement(V,C){let H=H1.createElement("template");return H.innerHTML=V,H}};function V1(r,V,C=r,H){if(V===$)return V;let e=H!==void 0?C._$Co?.[H]:C._$Cl,L=b1(V)?void 0:V._$litDirective$;return e?.constructor!==L&&(e?._$AO?.(!1),L===void 0?e=void 0:(e=new L(r),e._$AT(r,C,H)),H!==void 0?(C._$Co??=[])[H]=e:C._$Cl=e),e!==void 0&&(V=V1(r,e._$AS(r,V.values),e,H)),V}var o2=class{constructor(V,C){this._$AV=[],this._$AN=void 0,this._$AD=V,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(V){let{el:{content:C},parts:H}=this._$AD,e=(V?.creationScope??H1).importNode(C,!0);C1.currentNode=e;let L=C1.nextNode(),t=0,i=0,M=H[0];for(;M!==void 0;){if(t===M.index){let A;M.type===2?A=new s1(L,L.nextSibling,this,V):M.type===1?A=new M.ctor(L,M.name,M.strings,this,V):M.type===6&&(A=new n2(L,this,V)),this._$AV.push(A),M=H[++i]}t!==M?.index&&(L=C1.nextNode(),t++)}return C1.currentNode=H1,e}p(V){let C=0;for(let H of this._$AV)H!==void 0&&(H.strings!==void 0?(H._$AI(V,H,C),C+=H.strings.length-2):H._$AI(V[C])),C++}},s1=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(V,C,H,e){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=V,this._$AB=C,this._$AM=H,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let V=this._$AA.parentNode,C=this._$AM;return C!==void 0&&V?.nodeType===11&&(V=C.parentNode),V}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(V,C=this){V=V1(this,V,C),b1(V)?V===a||V==null||V===""?(this._$AH!==a&&this._$AR(),this._$AH=a):V!==this._$AH&&V!==$&&this._(V):V._$litType$!==void 0?this.$(V):V.nodeType!==void 0?this.T(V):P5(V)?this.k(V):this._(V)}O(V){return this._$AA.parentNode.insertBefore(V,this._$AB)}T(V){this._$AH!==V&&(this._$AR(),this._$AH=this.O(V))}_(V){this._$AH!==a&&b1(this._$AH)?this._$AA.nextSibling.data=V:this.T(H1.createTextNode(V)),this._$AH=V}$(V){let{values:C,_$litType$:H}=V,e=typeof H=="number"?this._$AC(V):(H.el===void 0&&(H.el=_1.createElement(T5(H.h,H.h[0]),this.options)),H);if(this._$AH?._$AD===e)this._$AH.p(C);else{let L=new o2(e,this),t=L.u(this.options);L.p(C),this.T(t),this._$AH=L}}_$AC(V){let C=_5.get(V.strings);return C===void 0&&_5.set(V.strings,C=new _1(V)),C}k(V){b2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,H,e=0;for(let L of V)e===C.length?C.push(H=new r(this.O(w1()),this.O(w1()),this,this.options)):H=C[e],H._$AI(L),e++;e<C.length&&(this._$AR(H&&H._$AB.nextSibling,e),C.length=e)}_$AR(V=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);V!==this._$AB;){let H=f5(V).nextSibling;f5(V).remove(),V=H}}setConnected(V){this._$AM===void 0&&(this._$Cv=V,this._$AP?.(V))}},e1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(V,C,H,e,L){this.type=1,this._$AH=a,this._$AN=void 0,this.element=V,this.name=C,this._$AM=e,this.options=L,H.length>2||H[0]!==""||H[1]!==""?(this._$AH=Array(H.length-1).fill(new String),this.strings=H):this._$AH=a}_$AI(V,C=this,H,e){let L=this.strings,t=!1;if(L===void 0)V=V1(this,V,C,0),t=!b1(V)||V!==this._$AH&&V!==$,t&&(this._$AH=V);else{let i=V,M,A;for(V=L[0],M=0;M<L.length-1;M++)A=V1(this,i[H+M],C,M),A===$&&(A=this._$AH[M]),t||=!b1(A)||A!==this._$AH[M],A===a?V=a:V!==a&&(V+=(A??"")+L[M+1]),this._$AH[M]=A}t&&!e&&this.j(V)}j(V){V===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,V??"")}},i2=class extends e1{constructor(){super(...arguments),this.type=3}j(V){this.element[this.name]=V===a?void 0:V}},M2=class extends e1{constructor(){super(...arguments),this.type=4}j(V){this.element.toggleAttribute(this.name,!!V&&V!==a)}},a2=class extends e1{constructor(V,C,H,e,L){super(V,C,H,e,L),this.type=5}_$AI(V,C=this){if((V=V1(this,V,C,0)??a)===$)return;let H=this._$AH,e=V===a&&H!==a||V.capture!==H.capture||V.once!==H.once||V.passive!==H.passive,L=V!==a&&(H===a||e);e&&this.element.removeEventListener(this.name,this,H),L&&this.element.addEventListener(this.name,this,V),this._$AH=V}handleEvent(V){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,V):this._$AH.handleEvent(V)}},n2=class{constructor(V,C,H){this.element=V,this.type=6,this._$AN=void 0,this._$AM=C,this.options=H}get _$AU(){return this._$AM._$AU}_$AI(V){V1(this,V)}},R5={M:O2,P:D,A:w2,C:1,L:z5,R:o2,D:P5,V:V1,I:s1,H:e1,N:M2,U:a2,B:i2,F:n2},R3=k2.litHtmlPolyfillSupport;R3?.(_1,s1),(k2.litHtmlVersions??=[]).push("3.3.3");var F5=(r,V,C)=>{let H=C?.renderBefore??V,e=H._$litPart$;if(e===void 0){let L=C?.renderBefore??null;H._$litPart$=e=new s1(V.insertBefore(w1(),L),L,void 0,C??{})}return e._$AI(r),e};var P2=globalThis,R=class extends E{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let V=super.createRenderRoot();return this.renderOptions.renderBefore??=V.firstChild,V}update(V){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(V),this._$Do=F5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return $}};R._$litElement$=!0,R.finalized=!0,P2.litElementHydrateSupport?.({LitElement:R});var F3=P2.litElementPolyfillSupport;F3?.({LitElement:R});(P2.litElementVersions??=[]).push("4.2.2");var E3={attribute:!0,type:String,converter:k1,reflect:!1,hasChanged:r2},D3=(r=E3,V,C)=>{let{kind:H,metadata:e}=C,L=globalThis.litPropertyMetadata.get(e);if(L===void 0&&globalThis.litPropertyMetadata.set(e,L=new Map),H==="setter"&&((r=Object.create(r)).wrapped=!0),L.set(C.name,r),H==="accessor"){let{name:t}=C;return{set(i){let M=V.get.call(this);V.set.call(this,i),this.requestUpdate(t,M,r,!0,i)},init(i){return i!==void 0&&this.C(t,void 0,r,i),i}}}if(H==="setter"){let{name:t}=C;return function(i){let M=this[t];V.call(this,i),this.requestUpdate(t,M,r,!0,i)}}throw Error("Unsupported decorator location: "+H)};function h(r){return(V,C)=>typeof C=="object"?D3(r,V,C):((H,e,L)=>{let t=e.hasOwnProperty(L);return e.constructor.createProperty(L,H),t?Object.getOwnPropertyDescriptor(e,L):void 0})(r,V,C)}function m(r){return h({...r,state:!0,attribute:!1})}var L1=(r,V,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof V!="object"&&Object.defineProperty(r,V,C),C);function d1(r,V){return(C,H,e)=>{let L=t=>t.renderRoot?.querySelector(r)??null;if(V){let{get:t,set:i}=typeof H=="object"?C:e??(()=>{let M=Symbol();return{get(){return this[M]},set(A){this[M]=A}}})();return L1(C,H,{get(){let M=t.call(this);return M===void 0&&(M=L(this),(M!==null||this.hasUpdated)&&i.call(this,M)),M}})}return L1(C,H,{get(){return L(this)}})}}var E5={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},s2=r=>(...V)=>({_$litDirective$:r,values:V}),A1=class{constructor(V){}get _$AU(){return this._$AM._$AU}_$AT(V,C,H){this._$Ct=V,this._$AM=C,this._$Ci=H}_$AS(V,C){return this.update(V,C)}update(V,C){return this.render(...C)}};var{I:$3}=R5,D5=r=>r;var $5=()=>document.createComment(""),p1=(r,V,C)=>{let H=r._$AA.parentNode,e=V===void 0?r._$AB:V._$AA;if(C===void 0){let L=H.insertBefore($5(),e),t=H.insertBefore($5(),e);C=new $3(L,t,r,r.options)}else{let L=C._$AB.nextSibling,t=C._$AM,i=t!==r;if(i){let M;C._$AQ?.(r),C._$AM=r,C._$AP!==void 0&&(M=r._$AU)!==t._$AU&&C._$AP(M)}if(L!==e||i){let M=C._$AA;for(;M!==L;){let A=D5(M).nextSibling;D5(H).insertBefore(M,e),M=A}}}return C},K=(r,V,C=r)=>(r._$AI(V,C),r),N3={},d2=(r,V=N3)=>r._$AH=V,N5=r=>r._$AH,A2=r=>{r._$AR(),r._$AA.remove()};var j5=(r,V,C)=>{let H=new Map;for(let e=V;e<=C;e++)H.set(r[e],e);return H},_=s2(class extends A1{constructor(r){if(super(r),r.type!==E5.CHILD)throw Error("repeat() can only be used in text expressions")}dt(r,V,C){let H;C===void 0?C=V:V!==void 0&&(H=V);let e=[],L=[],t=0;for(let i of r)e[t]=H?H(i,t):t,L[t]=C(i,t),t++;return{values:L,keys:e}}render(r,V,C){return this.dt(r,V,C).values}update(r,[V,C,H]){let e=N5(r),{values:L,keys:t}=this.dt(V,C,H);if(!Array.isArray(e))return this.ut=t,L;let i=this.ut??=[],M=[],A,s,d=0,p=e.length-1,l=0,f=L.length-1;for(;d<=p&&l<=f;)if(e[d]===null)d++;else if(e[p]===null)p--;else if(i[d]===t[l])M[l]=K(e[d],L[l]),d++,l++;else if(i[p]===t[f])M[f]=K(e[p],L[f]),p--,f--;else if(i[d]===t[f])M[f]=K(e[d],L[f]),p1(r,M[f+1],e[d]),d++,f--;else if(i[p]===t[l])M[l]=K(e[p],L[l]),p1(r,e[d],e[p]),p--,l++;else if(A===void 0&&(A=j5(t,l,f),s=j5(i,d,p)),A.has(i[d]))if(A.has(i[p])){let w=s.get(t[l]),S1=w!==void 0?e[w]:null;if(S1===null){let M1=p1(r,e[d]);K(M1,L[l]),M[l]=M1}else M[l]=K(S1,L[l]),p1(r,e[d],S1),e[w]=null;l++}else A2(e[p]),p--;else A2(e[d]),d++;for(;l<=f;){let w=p1(r,M[f+1]);K(w,L[l]),M[l++]=w}for(;d<=p;){let w=e[d++];w!==null&&A2(w)}return this.ut=t,d2(r,M),$}});var v=r=>V=>{customElements.get(r)||customElements.define(r,V)},x=r=>o`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${r}></path></svg>`,B=(r,V,C)=>o`<button
type="button"
class="round"
aria-label=${V}
title=${V}
aria-disabled=${!C}
@click=${()=>C&&C()}
>
${x(r)}
</button>`,y=(r,V,C,H="")=>o`<button type="button" class=${H} data-acts-on=${r} @click=${C}>
${V}
</button>`,P1=(r,V,C,H)=>o`<button
type="button"
class="round"
aria-label=${C}
title=${C}
data-acts-on=${r}
@click=${H}
>
${x(V)}
</button>`,P=(r,V)=>o`<label><span class="quiet">${r}</span>${V}</label>`,O=(r,V="plain",C)=>o`<span class="chip ${V}">${C?x(C):a}${r}</span>`,k=(r,V,C,H=a)=>o`<div class="notice ${r}" role=${r==="bad"?"alert":"note"}>
${x(V)}<span class="text grow">${C}</span>${H}
</div>`,p2=(r,V,C)=>o`<button
class="switch"
role="switch"
aria-label=${r}
aria-checked=${V}
data-acts-on=${r}
@click=${()=>C(!V)}
></button>`,m1=(r,V,C,H)=>o`<div class="choices" role="group" aria-label=${r}>
${V.map(([e,L,t])=>o`<button aria-pressed=${e===C} @click=${()=>H(e)}>
${L}${t?o` <small>${t}</small>`:a}
</button>`)}
</div>`,U=(r,V)=>r.map(([C,H])=>o`<option value=${C} ?selected=${C===V}>${H}</option>`),N=r=>o`<dl>
${r.filter(([,V])=>V).map(([V,C])=>o`<dt>${V}</dt>
<dd class="text">${C}</dd>`)}
</dl>`,S=(...r)=>r.filter(Boolean).join(" \xB7 "),F=r=>r.target.value;var Z=class{constructor(V,C,H,e=()=>({})){this.host=V;this.command=C;this.topics=H;this.fields=e;this.running=!1;this.stale=!1;V.addController(this)}get isLoading(){return this.running}hostConnected(){this.host.requestUpdate()}hostUpdate(){this.home!==this.host.home&&(this.hostDisconnected(),this.home=this.host.home,this.unlisten=this.home.listen(V=>{V.some(C=>C==="everything"||this.topics.includes(C))&&this.refresh()})),this.asked!==JSON.stringify(this.fields())&&this.refresh()}hostDisconnected(){this.unlisten?.(),this.home=this.asked=void 0}async refresh(){if(this.stale=!0,!this.running){for(this.running=!0;this.stale;){this.stale=!1;let V=this.fields();this.asked=JSON.stringify(V);try{this.value=V?await this.host.home.ask(this.command,V):void 0,this.failure=void 0}catch(C){this.failure=await this.host.home.explain(C)}this.host.requestUpdate()}this.running=!1}}};var W5=c`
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
`;var q5=c`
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
`,j3=c`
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
`,W3=c`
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
`,g=[j3,W5,W3];var u=class extends R{constructor(){super(...arguments);this.busy=!1}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.home.frame.taps.forget(this.renderRoot)}update(C){this.isConnected&&this.home.frame.taps.willDraw(this.renderRoot),super.update(C)}get words(){return this.home.words}say(C,H){return this.home.words.say(C,H)}async attempt(C,H){if(!this.busy){this.busy=!0,this.setAttribute("aria-busy","true");try{await H()}catch(e){this.failed(await this.home.explain(e))}this.removeAttribute("aria-busy"),this.busy=!1,this.home.changed(C)}}failed(C){this.home.frame.toast(C)}result(C,H){if(C.failure){let e=o`<button @click=${()=>C.refresh()}>${this.say("retry")}</button>`;return k("bad",q,C.failure,e)}return C.value===void 0?o`<div class="loading" role="status" aria-label=${this.say("loading")}></div>`:H(C.value)}empty(C,H,e){return o`<div class="empty">
${x(C)}<strong>${this.say(H)}</strong>
<p>${e}</p>
</div>`}pager(C,H,e,L){if(!C&&e<=H)return a;if(C>=e)return queueMicrotask(()=>L(Math.max(0,Math.ceil(e/H)-1)*H)),a;let t=Math.min(C+H,e),i=M=>()=>{L(M),this.getBoundingClientRect().top<0&&this.scrollIntoView()};return o`<div class="pager">
<span class="quiet" aria-live="polite">
${this.say("page",{from:C+1,to:t,total:e})}
</span>
${B(W1,this.say("previous"),C>0&&i(C-H))}
${B(q1,this.say("next"),t<e&&i(C+H))}
</div>`}};u.styles=g,n([h({attribute:!1})],u.prototype,"home",2),n([m()],u.prototype,"busy",2);var I5={today:"Heute",yesterday:"Gestern",tomorrow:"Morgen",moment:"{day}, {time}",times:"einmal|{count}-mal",days:"{count} Tage",said:"{speaker}: {text}",quoted:"\u201E{text}\u201C",page:"{from}\u2013{to} von {total}",previous:"Vorherige Seite",next:"N\xE4chste Seite",all:"Alle",show:"Anzeigen",menu:"Seitenleiste \xF6ffnen",loading:"L\xE4dt",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schlie\xDFen",save:"Speichern",edit:"\xC4ndern",edit_this:"\xC4ndern: {name}",delete:"L\xF6schen",private:"Privat",household:"Der ganze Haushalt",someone:"jemand",one_a_line:"{name} (ein Eintrag pro Zeile)",sample:"Beispielwoche: Die Bewohner, ihre Notizen und ihre vergangenen Tage sind erfunden und zeigen, was das Panel kann.",undo:"R\xFCckg\xE4ngig",undone:"R\xFCckg\xE4ngig gemacht.",show_all:"Alle anzeigen",show_less:"Weniger anzeigen",draft_kept:"Noch nicht gespeichert. \xD6ffne das Formular wieder, um weiterzuschreiben.",help:"Hilfe","error.unauthorized":"Das darf nur ein Administrator.","error.connection":"Home Assistant hat nicht geantwortet. Pr\xFCfe deine Verbindung und versuche es noch einmal.","error.starting":"Keepsake ist noch nicht gestartet. Warte einen Moment oder sieh unter Einstellungen \u2192 Ger\xE4te & Dienste nach.","error.unknown":"Etwas ist schiefgegangen. Versuche es noch einmal. Passiert es wieder, sieh unter Einstellungen \u2192 System \u2192 Protokolle nach.","tab.today":"Heute","tab.memory":"Notizen","tab.decisions":"Freigaben","tab.learning":"Gelernt","tab.why":"Warum?","tab.reminders":"Erinnern","today.waiting":"Ein Vorschlag wartet auf deine Entscheidung.|{count} Vorschl\xE4ge warten auf deine Entscheidung.","today.review":"Ansehen","today.paused":"Keepsake ist pausiert. Es antwortet, wenn du es ansprichst, und tut sonst nichts von sich aus.","today.resume":"Fortsetzen","today.pause":"Keepsake pausieren","today.pause_help":"H\xE4lt Rundg\xE4nge, Briefings und den Wochenr\xFCckblick an. Sicherheitswarnungen kommen weiterhin.","today.on_hold":"Pausiert","today.findings":"Einen Blick wert","today.not_checked":"Noch nicht gepr\xFCft","today.no_findings":"Alles in Ordnung","today.no_findings_next":"Eine offene T\xFCr, eine schwache Batterie oder ein stummes Ger\xE4t w\xFCrde hier erscheinen.","today.snooze":"Einen Tag Ruhe","today.mute":"Nie melden","today.mutes":"Stummgeschaltet","today.muted":"Bis du es aufhebst","today.muted_until":"Endet: {when}","today.unmute":"Aufheben","today.briefing":"Das letzte Briefing","today.briefing_not_kept":"Sein Text wird hier nicht aufbewahrt, weil er privat war oder seither etwas vergessen wurde.","today.no_briefing":"Noch kein Briefing","today.no_briefing_next":"Es fasst jeden Abend den Tag zusammen. Ein Administrator kann die Uhrzeit in den Optionen von Keepsake w\xE4hlen.","today.next":"Demn\xE4chst","today.search":"Suche nach Bedeutung","today.downloading":"Download: {done} von {total} MB","today.indexing":"Notizen werden gelesen: {done} von {total}","today.day_before":"Tag davor","today.day_after":"Tag danach","today.no_entries":"Keine Eintr\xE4ge","today.no_entries_next":"Gespr\xE4che und \xC4nderungen im Haus erscheinen hier, sobald sie geschehen. Sag etwas zu Assist oder sieh dir einen anderen Tag an.","today.not_checked_next":"Keepsake hat seit dem Start noch nicht das ganze Haus gepr\xFCft und kann deshalb noch nicht sagen, ob alles in Ordnung ist.","today.snoozed":"F\xFCr einen Tag stumm: {name}","today.muted_now":"Stummgeschaltet: {name}","today.unmuted":"Nicht mehr stumm: {name}","today.quiet":"Ruhezeit","today.no_quiet":"Keine","today.quiet_now":"Die Ruhezeit dauert bis {end}. Warnungen, die nicht dringend sind, warten bis dahin.","today.pick_day":"Tag w\xE4hlen","encoder.ready":"An. Notizen werden auch gefunden, wenn du andere W\xF6rter benutzt.","encoder.loading":"Wird vorbereitet. Bis dahin wird nach deinen W\xF6rtern gesucht.","encoder.off":"Aus, deshalb wird nach deinen W\xF6rtern gesucht. Schalte sie in den Optionen von Keepsake ein.","encoder.failed":"Funktioniert gerade nicht, deshalb wird nach deinen W\xF6rtern gesucht. Der Grund steht unter Einstellungen \u2192 Reparaturen.","written_by.model":"Vom Modell formuliert","written_by.template":"Ohne Modell geschrieben","severity.info":"Zur Info","severity.notice":"Hinweis","severity.warning":"Warnung","severity.critical":"Dringend","job.briefing":"Abendbriefing","job.prebriefing":"Rundgang durchs Haus","job.discovery":"Nach neuen Ger\xE4ten suchen","job.weekly_compile":"Wochenr\xFCckblick","job.weekly_report":"Wochenbericht","job.digest":"Gespr\xE4che zusammenfassen","job.morning_briefing":"Morgenbriefing","kind.event":"Haus","kind.interaction":"Gespr\xE4che","kind.memory":"Vermerke","kind.error":"Probleme","memory.heading":"Was Keepsake sich merkt","memory.search":"Notizen durchsuchen","memory.search_hint":"Suche mit eigenen Worten","memory.whose":"Wer es sieht","memory.mine_and_shared":"Meine und geteilte","memory.mine":"Nur f\xFCr mich","memory.private_to":"Nur f\xFCr {name}","memory.someone_elses":"Das sind private Notizen von {name}. Du siehst sie, weil du Administrator bist.","memory.kind":"Art","memory.add":"Neu","memory.add_heading":"Notiz hinzuf\xFCgen","memory.edit_heading":"Notiz korrigieren","memory.edit_help":"Der alte Wortlaut bleibt im Verlauf.","memory.edit_owner_help":"Der alte Wortlaut bleibt im Verlauf. Wenn du \xE4nderst, wer die Notiz sieht, gilt das auch f\xFCr alle fr\xFCheren Fassungen.","memory.text":"Was Keepsake sich merken soll","memory.until":"Gilt bis (optional)","memory.none":"Noch nichts gemerkt","memory.none_next":"Sag zu Assist \u201EMerk dir, dass der Ersatzschl\xFCssel im Schuppen liegt\u201C oder w\xE4hle \u201ENeu\u201C.","memory.no_match":"Nichts gefunden","memory.no_match_next":"Versuche andere W\xF6rter oder weniger Filter.","memory.source":"Herkunft","memory.sources":"Entstanden aus","memory.earlier":"Fr\xFChere Fassungen","memory.when":"Wann","memory.inferred":"Vermutet","memory.inferred_help":"Das hat niemand ausdr\xFCcklich gesagt. \xC4ndere oder l\xF6sche es, wenn es nicht stimmt.","memory.repeated":"Wiederholt","memory.faded":"Verblasst","memory.vital":"Lebenswichtig","memory.vital_help":"Lebenswichtig: Der Assistent denkt immer daran, etwa bei einer Allergie","saved.marked":"Gespeichert.","memory.faded_help":"Sie bleibt in Gespr\xE4chen au\xDFen vor, bis sie wieder zur Sprache kommt.","memory.expires":"Gilt bis","memory.expired":"Abgelaufen","memory.tags":"Schlagw\xF6rter","memory.forget":"Vergessen","memory.forget_ask":"Endg\xFCltig vergessen?","memory.forget_help":"Auch fr\xFChere Fassungen, die Worte, aus denen sie stammt, und alles, was daraus entstanden ist, werden gel\xF6scht. Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen.","memory.forget_done":"Vergessen.","memory.share":"Teilen","memory.share_ask":"Mit dem Haushalt teilen?","memory.share_help":"Alle zu Hause sehen sie dann, und sie kann laut vorgelesen oder in einem Gruppenchat genannt werden.","memory.share_done":"Mit dem Haushalt geteilt.","memory.corrected":"Seither korrigiert","saved.created":"Gemerkt.","saved.reinforced":"Das wusste Keepsake schon.","saved.replaced":"Korrigiert.","saved.moved":"Sichtbarkeit ge\xE4ndert.","saved.unchanged":"Nichts wurde ge\xE4ndert.","bank.facts":"Fakt","bank.preferences":"Vorliebe","bank.goals":"Ziel","bank.experience":"Erfahrung","bank.emotions":"Gef\xFChl","bank.sessions":"Tageszusammenfassung","bank.history":"Gespr\xE4ch","bank.versions":"\xC4nderung an Keepsake","banks.facts":"Fakten","banks.preferences":"Vorlieben","banks.goals":"Ziele","banks.experience":"Erfahrung","banks.emotions":"Gef\xFChle","banks.sessions":"Tage","banks.history":"Gespr\xE4che","banks.versions":"\xC4nderungen","source.action":"Eine Aktion","source.assist":"Assist","source.satellite":"Sprache","source.phone":"Handy","source.telegram":"Telegram","source.conversation":"Gespr\xE4ch","source.panel":"Dieses Panel","source.import":"Ein Import","source.by_hand":"Von Hand geschrieben","source.sample":"Beispiel","source.caretaker":"Rundgang durchs Haus","source.weekly_compile":"Wochenr\xFCckblick","source.todo":"Die To-do-Liste","source.procedure":"Eine gelungene Aufgabe","source.talk":"Im Gespr\xE4ch aufgeschnappt","source.digest":"Die Gespr\xE4che des Tages","source.settings":"Die Optionen von Keepsake","source.file":"Eine Ged\xE4chtnisdatei","source.permear":"PERMEAR","field.name":"Name","field.mission":"Auftrag","field.tone":"Ton","field.values":"Werte","field.behavior_rules":"Verhaltensregeln","field.response_style":"Mag Antworten","field.interests":"Interessen","field.observed_patterns":"Muster","field.detected_patterns":"Muster","field.pending_items":"Offene Punkte","field.automation_suggestions":"Vorschl\xE4ge","field.priority":"Priorit\xE4t","field.status":"Status","field.due":"F\xE4llig","field.progress":"Fortschritt","field.problem":"Problem","field.solution":"L\xF6sung","field.root_cause":"Ursache","field.applies_to":"Gilt f\xFCr","field.feeling":"Gef\xFChl","field.intensity":"St\xE4rke, von 10","field.trigger":"Ausgel\xF6st durch","field.quote":"Im Wortlaut","field.habits":"Gewohnheiten","priority.P0":"Dringend","priority.P1":"Normal","priority.P2":"Irgendwann","status.open":"Offen","status.done":"Erledigt","status.dropped":"Aufgegeben","persona.heading":"Pers\xF6nlichkeit des Assistenten","persona.guidelines":"Hausregeln, aus guidelines.json","profile.heading":"\xDCber {name}","profile.none":"Noch nichts. Der Wochenr\xFCckblick f\xFCllt das aus Gespr\xE4chen, oder du tust es mit dem Stift.","profile.no_person":"Keepsake wei\xDF nicht, wer du bist","profile.no_person_next":"F\xFCr private Notizen und ein Profil muss dein Benutzer zu einer Person geh\xF6ren. Ein Administrator verkn\xFCpft beides unter Einstellungen \u2192 Personen.","transfer.heading":"Export und Import","transfer.help":"Ein Export enth\xE4lt die Notizen des Haushalts und deine eigenen. Ein Import nimmt Text, Markdown, CSV oder JSON und geht an den ganzen Haushalt. Soll er privat bleiben, w\xE4hle zuerst \xFCber der Liste \u201ENur f\xFCr mich\u201C.","transfer.help_person":"Ein Export enth\xE4lt die Notizen des Haushalts und die von {name}. Ein Import nimmt Text, Markdown, CSV oder JSON und ist dann nur f\xFCr {name} sichtbar.","transfer.export":"Exportieren","transfer.import":"Importieren","transfer.importing":"Import l\xE4uft \u2026","transfer.imported":"Importiert: {imported}, \xFCbersprungen: {skipped}.","transfer.too_large":"Diese Datei ist gr\xF6\xDFer als 50 MB. Teile sie auf und importiere die Teile.","transfer.went_to":"Sie sind nur f\xFCr {name} sichtbar, au\xDFer denen, die jemand anderen nennen.","transfer.split":"F\xFCr den Haushalt: {shared}. Privat: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Unter Einstellungen \u2192 Personen nicht gefunden: {names}.","skipped.known":"Schon bekannt","skipped.empty":"Ohne Text","skipped.secret":"Mit Passwort, Code oder Kartennummer","skipped.unknown_person":"F\xFCr eine Person, die es hier nicht gibt","skipped.no_owner":"Privat, aber keiner einzelnen Person zugeordnet","skipped.emotions_off":"Gef\xFChle, die ausgeschaltet sind","skipped.emotion_needs_person":"Gef\xFChle ohne Person","decisions.admins_only":"Administratoren entscheiden","decisions.admins_only_next":"Du kannst Assist trotzdem um eine Automation bitten. Ein Administrator wird dann um die Genehmigung gebeten.","decisions.none":"Nichts wartet","decisions.none_next":"Bitte Assist um eine Automation, etwa \u201ESchalte bei Sonnenuntergang das Au\xDFenlicht ein\u201C. Sie wartet hier, bis du sie genehmigst.","decisions.gone":"Der Vorschlag aus diesem Link wird nicht mehr aufbewahrt. Im Protokoll der Entscheidungen steht, was daraus wurde.","decisions.include_missing":"Genehmigte Automationen laufen erst, wenn Home Assistant die Datei von Keepsake l\xE4dt. Eine Reparatur richtet das f\xFCr dich ein.","decisions.open_repairs":"Reparaturen \xF6ffnen","decisions.earlier":"Fr\xFChere Vorschl\xE4ge","decisions.details":"Details","decisions.asked_by":"Gew\xFCnscht von {name}","decisions.decided_by":"Entschieden von {name}","decisions.reason":"Warum","decisions.touches":"Betrifft","decisions.how_to_undo":"R\xFCckg\xE4ngig machen","decisions.if_ignored":"Wenn du nichts tust","decisions.yaml":"YAML anzeigen","decisions.yaml_before":"Bisheriges YAML anzeigen","decisions.approve":"Genehmigen","decisions.decline":"Ablehnen","decisions.undo_help":"Alles wird wieder so wie vor der Genehmigung.","decisions.reopen":"Neu vorschlagen","proposal.pending":"Wartet","proposal.approved":"Genehmigt, l\xE4uft noch nicht","proposal.applying":"Wird umgesetzt","proposal.applied":"Umgesetzt","proposal.declined":"Abgelehnt","proposal.expired":"Abgelaufen","proposal.failed":"Fehlgeschlagen","proposal.undoing":"Wird zur\xFCckgenommen","proposal.undone":"Zur\xFCckgenommen","backtest.heading":"An den letzten Tagen getestet","backtest.run":"W\xE4re gelaufen","backtest.by_hand":"Von Hand gemacht","audit.heading":"Protokoll der Entscheidungen","audit.none":"Noch keine Eintr\xE4ge","audit.none_next":"Jeder Vorschlag und jede Entscheidung wird hier festgehalten, mit Namen.","event.proposed":"Vorgeschlagen","event.approved":"Genehmigt","event.declined":"Abgelehnt","event.expired":"Abgelaufen","event.applied":"Umgesetzt","event.failed":"Fehlgeschlagen","event.undone":"Zur\xFCckgenommen","event.undo_failed":"Lie\xDF sich nicht zur\xFCcknehmen","event.recovered":"Nach einer Unterbrechung gekl\xE4rt","event.forgot":"Eine Notiz wurde vergessen","habits.heading":"Gewohnheiten","habits.help":"Wann die Gewohnheiten des Haushalts stattfinden. W\xE4hle eine, um nur sie zu sehen.","habits.map":"Gewohnheiten nach Wochentag und Stunde. Am h\xE4ufigsten: {when}","habits.less":"Selten","habits.more":"Oft","habits.last_seen":"zuletzt: {day}","habits.fading":"L\xE4sst nach","habits.proposal":"Vorgeschlagene Automation ansehen","habits.none":"Noch keine Gewohnheiten gefunden","habits.none_next":"Lebe einfach wie immer. Eine Gewohnheit zu finden dauert etwa drei Wochen, und Keepsake kennt bisher einen Tag.|Lebe einfach wie immer. Eine Gewohnheit zu finden dauert etwa drei Wochen, und Keepsake kennt bisher {count} Tage.","rules.heading":"Gelernte Befehle","rules.help":"Sie werden sofort und ohne Modell ausgef\xFChrt.","rules.uses":"einmal genutzt|{count}-mal genutzt","rules.export":"In Automation umwandeln","rules.exported":"Als Automation vorgeschlagen. Ein Administrator genehmigt sie unter \u201EFreigaben\u201C.","rules.delete_this":"\u201E{name}\u201C l\xF6schen","rules.delete_help":"Um diesen Satz k\xFCmmert sich dann wieder das Modell. Soll der Befehl nur eine Weile ruhen, schalte ihn stattdessen aus.","rules.none":"Noch keine Befehle gelernt","rules.none_next":"Was das Modell dreimal gleich erledigt, wird zum Befehl. Oder bring einen bei: \u201EWenn ich Filmabend sage, schalte das Licht im Wohnzimmer aus\u201C.","rules.on":"Eingeschaltet: \u201E{name}\u201C","rules.off":"Ausgeschaltet: \u201E{name}\u201C","rules.automated":"Eine Automation f\xFChrt ihn aus","rules.delete_automation_help":"Zu diesem Befehl geh\xF6rt eine Automation. Ein Administrator wird unter \u201EFreigaben\u201C gebeten, auch sie zu entfernen.","rules.deleted":"Gel\xF6scht: \u201E{name}\u201C","rules.removal_proposed":"Die Automation f\xFCr \u201E{name}\u201C bleibt, bis ein Administrator das Entfernen unter \u201EFreigaben\u201C genehmigt.","origin.learned":"Gelernt","origin.taught":"Beigebracht","origin.written":"Von Hand geschrieben","usage.heading":"Ohne Modell beantwortet","usage.summary":"{without} von {total} Anfragen","usage.day":"{day}: {without_model} ohne Modell, {with_model} mit Modell","usage.with":"Mit Modell","usage.without":"Ohne","usage.none":"Keine Gespr\xE4che in dieser Zeit","usage.none_next":"W\xE4hle unter Einstellungen \u2192 Sprachassistenten Keepsake als Konversationsagenten und sprich mit ihm.","versions.heading":"\xC4nderungen, Woche f\xFCr Woche","versions.version":"Version {number}","versions.current":"Aktuell","versions.no_changes":"Diese Version hat nichts ge\xE4ndert, was du sehen kannst.","versions.undo":"\xC4nderungen zur\xFCcknehmen","versions.restore":"Zur\xFCck zu dieser Version","versions.restore_ask":"Zur\xFCck zu Version {number}?","versions.restore_help":"Alle sp\xE4teren \xC4nderungen an Pers\xF6nlichkeit, Profilen und Erkenntnissen entfallen, auch deine eigenen. Auch das kannst du r\xFCckg\xE4ngig machen. Was vergessen wurde, bleibt vergessen.","versions.roll_back":"Zur\xFCcksetzen","versions.restored":"Wieder bei Version {number}.","versions.none":"Noch kein Wochenr\xFCckblick","versions.none_next":"Einmal pro Woche fasst Keepsake zusammen, was es gelernt hat. Dann siehst du hier jede \xC4nderung und kannst zur\xFCcknehmen, was dir nicht gef\xE4llt.","versions.undone":"Die \xC4nderungen von Version {number} sind zur\xFCckgenommen. Sp\xE4tere bleiben.","file.soul.json":"Pers\xF6nlichkeit","file.users.json":"Profil","file.insights.json":"Erkenntnisse","file.banks":"Notizen","why.turns":"Letzte Anfragen","why.heading":"Warum diese Antwort?","why.route":"Der Weg dorthin","why.agent":"Beantwortet von","why.tools":"Genutzte Werkzeuge","why.tool_failed":"{name} (fehlgeschlagen)","why.recalled":"Abgerufene Notizen","why.nothing_recalled":"F\xFCr diese Antwort wurde keine genutzt.","why.prompt":"Was Keepsake dem Prompt genau hinzugef\xFCgt hat","why.no_prompt":"Nichts.","why.none":"Keine Anfragen in letzter Zeit","why.none_next":"Sag \xFCber Assist oder Telegram etwas zu Keepsake und sieh hier, wie es zu seiner Antwort kam. Nach einem Neustart von Keepsake beginnt diese Liste von vorn.","why.corrected":"Das ist der Wortlaut von damals. \xD6ffne eine korrigierte Notiz, um den heutigen zu sehen.","route.answer":"Ja oder Nein","route.rule":"Gelernter Befehl","route.sentence":"Keepsake selbst","route.trigger":"Automation","route.intent":"Home Assistant","route.model":"Dein Agent","route.code":"Ein Code des Hauses","route_help.answer":"Das war die Antwort auf eine Frage von Keepsake. Kein Modell war beteiligt.","route_help.rule":"Ein gelernter Befehl hat gepasst, deshalb war kein Modell n\xF6tig.","route_help.sentence":"Keepsake hat das selbst verstanden, deshalb war kein Modell n\xF6tig.","route_help.trigger":"Eine deiner Automationen h\xF6rt auf diesen Satz, deshalb war kein Modell n\xF6tig.","route_help.intent":"Home Assistant hat das mit seinen eingebauten S\xE4tzen erledigt, ohne Modell.","route_help.model":"Nichts Einfacheres hat gepasst, deshalb ging es an deinen Konversationsagenten.","route_help.code":"Es ging um einen Code des Hauses, und darum k\xFCmmert sich Keepsake selbst. Kein Modell hat ihn gesehen.","outcome.not_understood":"Nicht verstanden","outcome.failed":"Hat nicht geklappt","outcome_help.not_understood":"Das wurde nicht verstanden, deshalb ist nichts geschehen. Versuche es mit anderen Worten.","outcome_help.failed":"Es kam bis zu diesem Schritt, der das Gew\xFCnschte nicht tun konnte.","reminders.none":"Keine Erinnerungen","reminders.none_next":"Sag zu Assist \u201EErinnere mich morgen um 9 Uhr ans Blumengie\xDFen\u201C oder w\xE4hle \u201ENeu\u201C.","reminders.add_heading":"Erinnerung hinzuf\xFCgen","reminders.text":"Woran erinnern","reminders.day":"Tag","reminders.time":"Uhrzeit","reminders.repeat":"Wiederholen","reminders.whom":"F\xFCr wen","reminders.me":"Mich","reminders.for_you":"F\xFCr dich","reminders.for_household":"F\xFCr den Haushalt","reminders.for":"F\xFCr {name}","reminders.from":"von {name}","reminders.done":"Erledigt","reminders.snooze":"Sp\xE4ter","reminders.cancel":"L\xF6schen","reminders.ten_minutes":"10 Minuten","reminders.an_hour":"Eine Stunde","reminders.a_day":"Ein Tag","reminders.keep":"Zur\xFCck","reminders.after_done":"Erledigt: {text}","reminders.after_snooze":"Verschoben: {text}","reminders.after_cancel":"Gel\xF6scht: {text}","reminders.next":"N\xE4chstes Mal: {when}","reminder.delivered":"Gesendet","reminder.held":"F\xE4llig, aber nicht privat zustellbar","reminder.unconfirmed":"Vielleicht nicht angekommen","repeat.never":"Nie","repeat.daily":"Jeden Tag","repeat.weekdays":"Montag bis Freitag","repeat.weekly":"Jede Woche","repeat.fortnightly":"Alle zwei Wochen","repeat.monthly":"Jeden Monat","repeat.yearly":"Jedes Jahr","start.heading":"Erste Schritte","start.hide":"Ausblenden","start.hidden":"\u201EErste Schritte\u201C ist ausgeblendet.","start.done":"Erledigt","start.to_do":"Noch zu tun","start.assist":"Assist verbunden","start.assist_help":"W\xE4hle Keepsake als Konversationsagenten deines Sprachassistenten.","start.open_assist":"Sprachassistenten \xF6ffnen","start.people":"Personen verkn\xFCpft","start.logins_help":"Diese Benutzer geh\xF6ren noch zu keiner Person: {names}.","start.chats_help":"Gib in den Optionen von Keepsake an, wem diese Telegram-Chats geh\xF6ren: {names}.","start.open_people":"Personen \xF6ffnen","start.open_options":"Keepsake-Optionen \xF6ffnen","start.channel":"Nachrichten getestet","start.channel_help":"Briefings und Warnungen gehen an: {names}.","start.notifications":"Benachrichtigungen von Home Assistant","start.test":"Testnachricht senden","start.sent":"Eine Testnachricht ging an: {names}.","start.not_sent":"Der Test kam hier nicht an: {names}. Pr\xFCfe das unter Einstellungen \u2192 Ger\xE4te & Dienste und versuche es noch einmal.","start.search":"Suche bereit","start.try":"Sag zum Beispiel zu Assist","start.unreachable_help":"Private Erinnerungen erreichen {names} noch nicht. Dazu braucht es die Anmeldung in der Home Assistant-App auf dem eigenen Handy oder einen Telegram-Chat, der in den Optionen von Keepsake verkn\xFCpft ist.","try.remember":"Merk dir, dass der Ersatzschl\xFCssel im Schuppen liegt","try.ask":"Wo ist der Ersatzschl\xFCssel?","try.remind":"Erinnere mich in 10 Minuten ans Blumengie\xDFen","try.history":"Was ist heute passiert?","roles.heading":"Wof\xFCr die Sensoren da sind","roles.help":"Bei einem Gefrierschrank warnt Keepsake vor anderen Dingen als bei einem Raum oder einer Au\xDFent\xFCr. Korrigiere es hier, wenn es falsch geraten hat.","roles.none":"Noch wird kein Sensor \xFCberwacht.","roles.search":"Sensor suchen","roles.no_match_next":"Aufgef\xFChrt sind nur die Sensoren, die Keepsake \xFCberwacht.","roles.guess":"{role} (vermutet)","roles.decide":"Keepsake entscheiden lassen","roles.saved":"{name}: {role}","role.freezer":"Gefrierschrank","role.fridge":"K\xFChlschrank","role.pipe":"Frostgef\xE4hrdete Rohre","role.room":"Raumtemperatur","role.measurement":"Anderer Messwert","role.battery":"Batterie","role.outside_door":"Au\xDFent\xFCr","role.inside_door":"Innent\xFCr","role.cold_door":"K\xFChl- oder Gefrierschrankt\xFCr","role.window":"Fenster","role.lock":"Schloss","role.motion":"Bewegung","role.leak":"Wasserleck","role.rain":"Regen","role.smoke":"Rauch","role.gas":"Gas","role.carbon_monoxide":"Kohlenmonoxid","role.problem":"Ger\xE4test\xF6rung","role.other":"Etwas anderes","role.alarm":"Alarm","role.door":"T\xFCr","role.light":"Licht","role.activity":"Aktivit\xE4t","role.thermometer":"Thermometer","cause.weekly_compile":"Wochenr\xFCckblick","cause.approval":"Ein genehmigter Vorschlag","cause.by_hand":"Von Hand bearbeitet","cause.first":"Der Anfang"};var B2={today:"Today",yesterday:"Yesterday",tomorrow:"Tomorrow",moment:"{day}, {time}",times:"once|{count} times",days:"{count} days",said:"{speaker}: {text}",quoted:"\u201C{text}\u201D",page:"{from}\u2013{to} of {total}",previous:"Previous page",next:"Next page",all:"All",show:"Show",menu:"Open the sidebar",loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",save:"Save",edit:"Edit",edit_this:"Edit: {name}",delete:"Delete",private:"Private",household:"The whole household",someone:"someone",one_a_line:"{name} (one on each line)",sample:"Sample week: the residents, their memories and their past days are made up, to show what the panel does.",undo:"Undo",undone:"Undone.",show_all:"Show all",show_less:"Show less",draft_kept:"Not saved yet. Open the form again to finish what you wrote.",help:"Help","error.unauthorized":"Only an administrator may do this.","error.connection":"Home Assistant did not answer. Check your connection, then try again.","error.starting":"Keepsake has not started yet. Give it a moment, or look under Settings \u2192 Devices & services.","error.unknown":"Something went wrong. Try again, and if it keeps happening, look under Settings \u2192 System \u2192 Logs.","tab.today":"Today","tab.memory":"Memory","tab.decisions":"Decisions","tab.learning":"Learning","tab.why":"Why?","tab.reminders":"Reminders","today.waiting":"A proposal is waiting for your decision.|{count} proposals are waiting for your decision.","today.review":"Review","today.paused":"Keepsake is paused. It answers when you speak to it, and does nothing else on its own.","today.resume":"Resume","today.pause":"Pause Keepsake","today.pause_help":"Holds back check-ups, briefings and the weekly review. Safety alerts still go out.","today.on_hold":"Paused","today.findings":"Worth a look","today.not_checked":"Not checked yet","today.no_findings":"All is well","today.no_findings_next":"An open door, a low battery or a silent device would show up here.","today.snooze":"Snooze a day","today.mute":"Never tell me","today.mutes":"Muted","today.muted":"Until you undo it","today.muted_until":"Ends: {when}","today.unmute":"Unmute","today.briefing":"The last briefing","today.briefing_not_kept":"Its text isn't kept here, because it was private or something has been forgotten since.","today.no_briefing":"No briefing yet","today.no_briefing_next":"It sums up the day each evening. An administrator can choose its time in Keepsake's options.","today.next":"Coming up","today.search":"Search by meaning","today.downloading":"Downloading: {done} of {total} MB","today.indexing":"Reading memories: {done} of {total}","today.day_before":"The day before","today.day_after":"The day after","today.no_entries":"Nothing here","today.no_entries_next":"Conversations and changes around the house appear here as they happen. Say something to Assist, or look at another day.","today.not_checked_next":"Keepsake has not looked over the whole house since it started, so it can't say yet whether all is well.","today.snoozed":"Snoozed for a day: {name}","today.muted_now":"Muted: {name}","today.unmuted":"No longer muted: {name}","today.quiet":"Quiet hours","today.no_quiet":"None","today.quiet_now":"Quiet hours last until {end}. Alerts that aren't urgent wait until then.","today.pick_day":"Choose a day","encoder.ready":"On. Memories are found even when you use other words.","encoder.loading":"Getting ready. Until then, search goes by the words you use.","encoder.off":"Off, so search goes by the words you use. Switch it on in Keepsake's options.","encoder.failed":"Not working at the moment, so search goes by the words you use. Settings \u2192 Repairs says why.","written_by.model":"Worded by the model","written_by.template":"Written without a model","severity.info":"For your information","severity.notice":"Notice","severity.warning":"Warning","severity.critical":"Urgent","job.briefing":"Evening briefing","job.prebriefing":"Check-up of the house","job.discovery":"Look for new devices","job.weekly_compile":"Weekly review","job.weekly_report":"Weekly report","job.digest":"Sum up the conversations","job.morning_briefing":"Morning briefing","kind.event":"House","kind.interaction":"Conversations","kind.memory":"Notes","kind.error":"Problems","memory.heading":"What Keepsake remembers","memory.search":"Search memories","memory.search_hint":"Search in your own words","memory.whose":"Who sees it","memory.mine_and_shared":"Mine and shared","memory.mine":"Private to me","memory.private_to":"Private to {name}","memory.someone_elses":"These are private to {name}. You can see them because you are an administrator.","memory.kind":"Kind","memory.add":"Add","memory.add_heading":"Add a memory","memory.edit_heading":"Correct this memory","memory.edit_help":"The old wording stays in its history.","memory.edit_owner_help":"The old wording stays in its history. If you change who sees it, that goes for every earlier wording too.","memory.text":"What to remember","memory.until":"True until (optional)","memory.none":"Nothing remembered yet","memory.none_next":"Tell Assist \u201CRemember that the spare key is in the shed\u201D, or choose Add.","memory.no_match":"Nothing found","memory.no_match_next":"Try other words, or widen the filters.","memory.source":"Came from","memory.sources":"Made from","memory.earlier":"Earlier wordings","memory.when":"When","memory.inferred":"Inferred","memory.inferred_help":"Nobody said this outright. Edit or forget it if it is wrong.","memory.repeated":"Said again","memory.faded":"Faded","memory.vital":"Vital","memory.vital_help":"Vital: the assistant always has it in mind, like an allergy","saved.marked":"Saved.","memory.faded_help":"It is left out of conversations until it comes up again.","memory.expires":"True until","memory.expired":"Expired","memory.tags":"Tags","memory.forget":"Forget","memory.forget_ask":"Forget this for good?","memory.forget_help":"Its earlier wordings, the words it came from and whatever was made from it are erased too. This cannot be undone.","memory.forget_done":"Forgotten.","memory.share":"Share","memory.share_ask":"Share this with the household?","memory.share_help":"Everyone at home will see it, and it may be said aloud or in a group chat.","memory.share_done":"Shared with the household.","memory.corrected":"Corrected since","saved.created":"Remembered.","saved.reinforced":"Keepsake knew that already.","saved.replaced":"Corrected.","saved.moved":"Changed who sees it.","saved.unchanged":"Nothing was changed.","bank.facts":"Fact","bank.preferences":"Preference","bank.goals":"Goal","bank.experience":"Experience","bank.emotions":"Feeling","bank.sessions":"Summary of a day","bank.history":"Conversation","bank.versions":"Change to Keepsake","banks.facts":"Facts","banks.preferences":"Preferences","banks.goals":"Goals","banks.experience":"Experience","banks.emotions":"Feelings","banks.sessions":"Days","banks.history":"Conversations","banks.versions":"Changes","source.action":"An action","source.assist":"Assist","source.satellite":"Voice","source.phone":"Phone","source.telegram":"Telegram","source.conversation":"Conversation","source.panel":"This panel","source.import":"An import","source.by_hand":"Written by hand","source.sample":"Sample","source.caretaker":"Check-up of the house","source.weekly_compile":"Weekly review","source.todo":"The to-do list","source.procedure":"A task that worked","source.talk":"Picked up in conversation","source.digest":"The day's conversations","source.settings":"Keepsake's options","source.file":"A memory file","source.permear":"PERMEAR","field.name":"Name","field.mission":"Mission","field.tone":"Tone","field.values":"Values","field.behavior_rules":"Rules of behaviour","field.response_style":"Likes answers","field.interests":"Interests","field.observed_patterns":"Patterns","field.detected_patterns":"Patterns","field.pending_items":"Open matters","field.automation_suggestions":"Suggestions","field.priority":"Priority","field.status":"Status","field.due":"Due","field.progress":"Progress","field.problem":"Problem","field.solution":"Solution","field.root_cause":"Cause","field.applies_to":"Applies to","field.feeling":"Feeling","field.intensity":"Strength, of 10","field.trigger":"Brought on by","field.quote":"In their words","field.habits":"Habits","priority.P0":"Urgent","priority.P1":"Normal","priority.P2":"Some day","status.open":"Open","status.done":"Done","status.dropped":"Dropped","persona.heading":"The assistant's persona","persona.guidelines":"House rules, from guidelines.json","profile.heading":"About {name}","profile.none":"Nothing yet. The weekly review fills this in from conversations, or you can with the pencil.","profile.no_person":"Keepsake doesn't know who you are","profile.no_person_next":"For private memories and a profile, your login needs a person. An administrator links them under Settings \u2192 People.","transfer.heading":"Export and import","transfer.help":"An export holds the household's memories and your own. An import takes text, Markdown, CSV or JSON, and goes to the whole household. To keep it to yourself, first choose \u201CPrivate to me\u201D above the list.","transfer.help_person":"An export holds the household's memories and those of {name}. An import takes text, Markdown, CSV or JSON, and will be private to {name}.","transfer.export":"Export","transfer.import":"Import","transfer.importing":"Importing\u2026","transfer.imported":"Imported {imported}, skipped {skipped}.","transfer.too_large":"That file is larger than 50 MB. Split it, and import the parts.","transfer.went_to":"They are private to {name}, except any that name another owner.","transfer.split":"For the household: {shared}. Private: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Not found under Settings \u2192 People: {names}.","skipped.known":"Already known","skipped.empty":"Without any text","skipped.secret":"Holding a password, a code or a card number","skipped.unknown_person":"For a person who doesn't exist here","skipped.no_owner":"Private, but with no single owner","skipped.emotions_off":"Feelings, which are switched off","skipped.emotion_needs_person":"Feelings that name no person","decisions.admins_only":"Administrators decide","decisions.admins_only_next":"You can still ask Assist for an automation. An administrator is then asked to approve it.","decisions.none":"Nothing is waiting","decisions.none_next":"Ask Assist for an automation, such as \u201CTurn on the porch light at sunset\u201D. It waits here until you approve it.","decisions.gone":"The proposal in that link is no longer kept. The record of decisions says what became of it.","decisions.include_missing":"Approved automations can only run once Home Assistant loads Keepsake's file. A Repair sets that up for you.","decisions.open_repairs":"Open Repairs","decisions.earlier":"Earlier proposals","decisions.details":"Details","decisions.asked_by":"Asked by {name}","decisions.decided_by":"Decided by {name}","decisions.reason":"Why","decisions.touches":"Affects","decisions.how_to_undo":"To undo","decisions.if_ignored":"If you do nothing","decisions.yaml":"Show the YAML","decisions.yaml_before":"Show the YAML as it was before","decisions.approve":"Approve","decisions.decline":"Decline","decisions.undo_help":"Things go back to how they were before this was approved.","decisions.reopen":"Propose again","proposal.pending":"Waiting","proposal.approved":"Approved, not running yet","proposal.applying":"Being applied","proposal.applied":"Applied","proposal.declined":"Declined","proposal.expired":"Expired","proposal.failed":"Failed","proposal.undoing":"Being undone","proposal.undone":"Undone","backtest.heading":"Tried on your recent history","backtest.run":"Would have run","backtest.by_hand":"Done by hand","audit.heading":"Record of decisions","audit.none":"Nothing recorded yet","audit.none_next":"Every proposal and decision is written down here, with who made it.","event.proposed":"Proposed","event.approved":"Approved","event.declined":"Declined","event.expired":"Expired","event.applied":"Applied","event.failed":"Failed","event.undone":"Undone","event.undo_failed":"Could not be undone","event.recovered":"Settled after an interruption","event.forgot":"A memory was forgotten","habits.heading":"Habits","habits.help":"When the household's habits happen. Choose one to see it alone.","habits.map":"Habits by weekday and hour. Most often: {when}","habits.less":"Seldom","habits.more":"Often","habits.last_seen":"last on {day}","habits.fading":"Fading","habits.proposal":"See the proposed automation","habits.none":"No habits found yet","habits.none_next":"Just live as usual. Finding a habit takes about three weeks, and Keepsake has seen one day so far.|Just live as usual. Finding a habit takes about three weeks, and Keepsake has seen {count} days so far.","rules.heading":"Learned commands","rules.help":"These are carried out at once, with no model.","rules.uses":"used once|used {count} times","rules.export":"Turn it into an automation","rules.exported":"Proposed as an automation. An administrator approves it under Decisions.","rules.delete_this":"Delete \u201C{name}\u201D","rules.delete_help":"The model will handle this phrase again. To stop the command only for a while, switch it off instead.","rules.none":"No commands learned yet","rules.none_next":"What the model does the same way three times becomes a command. Or teach one: \u201CWhen I say movie time, dim the living room\u201D.","rules.on":"Switched on: \u201C{name}\u201D","rules.off":"Switched off: \u201C{name}\u201D","rules.automated":"An automation carries it out","rules.delete_automation_help":"This command has an automation. An administrator will be asked, under Decisions, to remove that too.","rules.deleted":"Deleted: \u201C{name}\u201D","rules.removal_proposed":"The automation for \u201C{name}\u201D stays until an administrator approves its removal under Decisions.","origin.learned":"Learned","origin.taught":"Taught","origin.written":"Written by hand","usage.heading":"Answered without a model","usage.summary":"{without} of {total} requests","usage.day":"{day}: {without_model} without a model, {with_model} with one","usage.with":"With a model","usage.without":"Without","usage.none":"No conversations in this time","usage.none_next":"Make Keepsake your assistant's conversation agent, under Settings \u2192 Voice assistants, and talk to it.","versions.heading":"What changed, week by week","versions.version":"Version {number}","versions.current":"Current","versions.no_changes":"This version changed nothing that you can see.","versions.undo":"Undo these changes","versions.restore":"Go back to this version","versions.restore_ask":"Go back to version {number}?","versions.restore_help":"Every later change to the persona, profiles and insights goes, your own edits included. You can undo this too. What was forgotten stays forgotten.","versions.roll_back":"Go back","versions.restored":"Back at version {number}.","versions.none":"No weekly review yet","versions.none_next":"Once a week Keepsake sums up what it has learned. Come back then to see each change, and undo any you don't like.","versions.undone":"The changes of version {number} are undone. Later ones stay.","file.soul.json":"Persona","file.users.json":"Profile","file.insights.json":"Insights","file.banks":"Memories","why.turns":"Recent requests","why.heading":"Why this answer?","why.route":"The route it took","why.agent":"Answered by","why.tools":"Tools used","why.tool_failed":"{name} (failed)","why.recalled":"Memories recalled","why.nothing_recalled":"None were used for this answer.","why.prompt":"Exactly what Keepsake added to the prompt","why.no_prompt":"Nothing.","why.none":"No recent requests","why.none_next":"Say something to Keepsake through Assist or Telegram, and see here how it came to its answer. This list starts afresh when Keepsake restarts.","why.corrected":"These are the words as they were then. Open a corrected memory to see what it says now.","route.answer":"Yes or no","route.rule":"Learned command","route.sentence":"Keepsake itself","route.trigger":"Automation","route.intent":"Home Assistant","route.model":"Your agent","route.code":"A code of the house","route_help.answer":"This was the answer to a question that Keepsake had asked. No model was involved.","route_help.rule":"A learned command matched, so no model was needed.","route_help.sentence":"Keepsake understood this by itself, so no model was needed.","route_help.trigger":"One of your automations listens for this sentence, so no model was needed.","route_help.intent":"Home Assistant handled this with its built-in sentences, without a model.","route_help.model":"Nothing simpler matched, so it went to your conversation agent.","route_help.code":"This was about a code of the house, which Keepsake handles by itself. No model saw it.","outcome.not_understood":"Not understood","outcome.failed":"Didn't work","outcome_help.not_understood":"This was not understood, so nothing was done. Try other words.","outcome_help.failed":"It got as far as this step, which could not do what was asked.","reminders.none":"No reminders","reminders.none_next":"Tell Assist \u201CRemind me to water the plants tomorrow at 9 am\u201D, or choose Add.","reminders.add_heading":"Add a reminder","reminders.text":"Remind of what","reminders.day":"Day","reminders.time":"Time","reminders.repeat":"Repeat","reminders.whom":"For whom","reminders.me":"Me","reminders.for_you":"For you","reminders.for_household":"For the household","reminders.for":"For {name}","reminders.from":"from {name}","reminders.done":"Done","reminders.snooze":"Snooze","reminders.cancel":"Cancel","reminders.ten_minutes":"10 minutes","reminders.an_hour":"An hour","reminders.a_day":"A day","reminders.keep":"Back","reminders.after_done":"Done: {text}","reminders.after_snooze":"Snoozed: {text}","reminders.after_cancel":"Cancelled: {text}","reminders.next":"Next: {when}","reminder.delivered":"Sent","reminder.held":"Due, with no private way to send it","reminder.unconfirmed":"May not have arrived","repeat.never":"Never","repeat.daily":"Every day","repeat.weekdays":"Monday to Friday","repeat.weekly":"Every week","repeat.fortnightly":"Every two weeks","repeat.monthly":"Every month","repeat.yearly":"Every year","start.heading":"Getting started","start.hide":"Hide","start.hidden":"\u201CGetting started\u201D is hidden.","start.done":"Done","start.to_do":"Still to do","start.assist":"Assist connected","start.assist_help":"Choose Keepsake as your voice assistant's conversation agent.","start.open_assist":"Open Voice assistants","start.people":"People linked","start.logins_help":"These logins belong to no person yet: {names}.","start.chats_help":"Say in Keepsake's options whose these Telegram chats are: {names}.","start.open_people":"Open People","start.open_options":"Open Keepsake's settings","start.channel":"Messages tested","start.channel_help":"Briefings and alerts go to: {names}.","start.notifications":"Home Assistant's notifications","start.test":"Send a test message","start.sent":"A test message went to: {names}.","start.not_sent":"The test did not get through to: {names}. Check that under Settings \u2192 Devices & services, then try again.","start.search":"Search ready","start.try":"Try saying to Assist","start.unreachable_help":"Private reminders can't reach {names} yet. Sign in to the Home Assistant app on their phone, or link their Telegram chat in Keepsake's options.","try.remember":"Remember that the spare key is in the shed","try.ask":"Where is the spare key?","try.remind":"Remind me to water the plants in 10 minutes","try.history":"What happened today?","roles.heading":"What each sensor is","roles.help":"Keepsake warns of different things for a freezer, a room or an outside door. Correct it here if it has guessed wrong.","roles.none":"No sensor is watched yet.","roles.search":"Find a sensor","roles.no_match_next":"Only the sensors that Keepsake watches are listed.","roles.guess":"{role} (Keepsake's guess)","roles.decide":"Let Keepsake decide","roles.saved":"{name}: {role}","role.freezer":"Freezer","role.fridge":"Fridge","role.pipe":"Pipes that could freeze","role.room":"Room temperature","role.measurement":"Another measurement","role.battery":"Battery","role.outside_door":"Outside door","role.inside_door":"Inside door","role.cold_door":"Fridge or freezer door","role.window":"Window","role.lock":"Lock","role.motion":"Motion","role.leak":"Water leak","role.rain":"Rain","role.smoke":"Smoke","role.gas":"Gas","role.carbon_monoxide":"Carbon monoxide","role.problem":"A device's fault","role.other":"Something else","role.alarm":"Alarm","role.door":"Door","role.light":"Light","role.activity":"Activity","role.thermometer":"Thermometer","cause.weekly_compile":"Weekly review","cause.approval":"An approved proposal","cause.by_hand":"Edited by hand","cause.first":"The beginning"};var K5={today:"Hoy",yesterday:"Ayer",tomorrow:"Ma\xF1ana",moment:"{day}, {time}",times:"una vez|{count} veces",days:"{count} d\xEDas",said:"{speaker}: {text}",quoted:"\xAB{text}\xBB",page:"{from}\u2013{to} de {total}",previous:"P\xE1gina anterior",next:"P\xE1gina siguiente",all:"Todo",show:"Mostrar",menu:"Abrir la barra lateral",loading:"Cargando",retry:"Reintentar",cancel:"Cancelar",close:"Cerrar",save:"Guardar",edit:"Editar",edit_this:"Editar: {name}",delete:"Eliminar",private:"Privado",household:"Todo el hogar",someone:"alguien",one_a_line:"{name} (uno por l\xEDnea)",sample:"Semana de ejemplo: los residentes, sus recuerdos y sus d\xEDas pasados son inventados, para mostrar lo que hace el panel.",undo:"Deshacer",undone:"Deshecho.",show_all:"Mostrar todo",show_less:"Mostrar menos",draft_kept:"A\xFAn sin guardar. Vuelve a abrir el formulario para terminar lo que escribiste.",help:"Ayuda","error.unauthorized":"Solo un administrador puede hacer esto.","error.connection":"Home Assistant no respondi\xF3. Revisa tu conexi\xF3n e int\xE9ntalo de nuevo.","error.starting":"Keepsake a\xFAn no se ha iniciado. Espera un momento o mira en Configuraci\xF3n \u2192 Dispositivos y servicios.","error.unknown":"Algo sali\xF3 mal. Int\xE9ntalo de nuevo y, si se repite, mira en Configuraci\xF3n \u2192 Sistema \u2192 Registros.","tab.today":"Hoy","tab.memory":"Memoria","tab.decisions":"Decisiones","tab.learning":"Aprendizaje","tab.why":"\xBFPor qu\xE9?","tab.reminders":"Recordatorios","today.waiting":"Una propuesta espera tu decisi\xF3n.|{count} propuestas esperan tu decisi\xF3n.","today.review":"Revisar","today.paused":"Keepsake est\xE1 en pausa. Responde cuando le hablas y no hace nada m\xE1s por su cuenta.","today.resume":"Reanudar","today.pause":"Pausar Keepsake","today.pause_help":"Detiene las revisiones, los res\xFAmenes y el repaso semanal. Las alertas de seguridad se siguen enviando.","today.on_hold":"En pausa","today.findings":"Conviene revisar","today.not_checked":"A\xFAn sin revisar","today.no_findings":"Todo en orden","today.no_findings_next":"Aqu\xED aparecer\xEDa una puerta abierta, una bater\xEDa baja o un dispositivo que no env\xEDa datos.","today.snooze":"Posponer un d\xEDa","today.mute":"No avisar m\xE1s","today.mutes":"Silenciados","today.muted":"Hasta que lo deshagas","today.muted_until":"Termina: {when}","today.unmute":"Reactivar","today.briefing":"El \xFAltimo resumen","today.briefing_not_kept":"Su texto no se conserva aqu\xED, porque era privado o se ha olvidado algo desde entonces.","today.no_briefing":"A\xFAn no hay resumen","today.no_briefing_next":"Resume el d\xEDa cada noche. Un administrador puede elegir la hora en las opciones de Keepsake.","today.next":"Lo pr\xF3ximo","today.search":"B\xFAsqueda por significado","today.downloading":"Descargando: {done} de {total} MB","today.indexing":"Leyendo recuerdos: {done} de {total}","today.day_before":"D\xEDa anterior","today.day_after":"D\xEDa siguiente","today.no_entries":"Aqu\xED no hay nada","today.no_entries_next":"Las conversaciones y los cambios en la casa aparecen aqu\xED seg\xFAn ocurren. Dile algo a Assist o mira otro d\xEDa.","today.not_checked_next":"Keepsake no ha revisado toda la casa desde que se inici\xF3, as\xED que a\xFAn no sabe si todo est\xE1 en orden.","today.snoozed":"Pospuesto un d\xEDa: {name}","today.muted_now":"Silenciado: {name}","today.unmuted":"Ya no est\xE1 silenciado: {name}","today.quiet":"Horas de silencio","today.no_quiet":"Ninguna","today.quiet_now":"Las horas de silencio duran hasta las {end}. Las alertas no urgentes esperan hasta entonces.","today.pick_day":"Elegir un d\xEDa","encoder.ready":"Activada. Los recuerdos se encuentran aunque uses otras palabras.","encoder.loading":"Prepar\xE1ndose. Mientras tanto se busca por las palabras que uses.","encoder.off":"Desactivada, as\xED que se busca por las palabras que uses. Act\xEDvala en las opciones de Keepsake.","encoder.failed":"Ahora no funciona, as\xED que se busca por las palabras que uses. Configuraci\xF3n \u2192 Reparaciones dice por qu\xE9.","written_by.model":"Redactado por el modelo","written_by.template":"Escrito sin modelo","severity.info":"Informaci\xF3n","severity.notice":"Aviso","severity.warning":"Advertencia","severity.critical":"Urgente","job.briefing":"Resumen de la noche","job.prebriefing":"Revisi\xF3n de la casa","job.discovery":"Buscar dispositivos nuevos","job.weekly_compile":"Repaso semanal","job.weekly_report":"Informe semanal","job.digest":"Resumir las conversaciones","job.morning_briefing":"Resumen de la ma\xF1ana","kind.event":"Casa","kind.interaction":"Conversaciones","kind.memory":"Notas","kind.error":"Problemas","memory.heading":"Lo que Keepsake recuerda","memory.search":"Buscar recuerdos","memory.search_hint":"Busca con tus palabras","memory.whose":"Qui\xE9n lo ve","memory.mine_and_shared":"M\xEDos y compartidos","memory.mine":"Solo para m\xED","memory.private_to":"Solo para {name}","memory.someone_elses":"Son privados de {name}. Puedes verlos porque tienes permisos de administrador.","memory.kind":"Tipo","memory.add":"A\xF1adir","memory.add_heading":"A\xF1adir un recuerdo","memory.edit_heading":"Corregir este recuerdo","memory.edit_help":"El texto anterior queda en su historial.","memory.edit_owner_help":"El texto anterior queda en su historial. Si cambias qui\xE9n lo ve, se aplica tambi\xE9n a todos los textos anteriores.","memory.text":"Qu\xE9 recordar","memory.until":"V\xE1lido hasta (opcional)","memory.none":"A\xFAn no hay recuerdos","memory.none_next":"Dile a Assist \xABRecuerda que la llave de repuesto est\xE1 en el garaje\xBB, o elige A\xF1adir.","memory.no_match":"Sin resultados","memory.no_match_next":"Prueba con otras palabras o ampl\xEDa los filtros.","memory.source":"Origen","memory.sources":"Creado a partir de","memory.earlier":"Textos anteriores","memory.when":"Cu\xE1ndo","memory.inferred":"Deducido","memory.inferred_help":"Nadie lo dijo expresamente. Ed\xEDtalo u olv\xEDdalo si est\xE1 mal.","memory.repeated":"Repetido","memory.faded":"Desvanecido","memory.vital":"Vital","memory.vital_help":"Vital: el asistente lo tiene siempre presente, como una alergia","saved.marked":"Guardado.","memory.faded_help":"No se usa en las conversaciones hasta que vuelva a salir.","memory.expires":"V\xE1lido hasta","memory.expired":"Caducado","memory.tags":"Etiquetas","memory.forget":"Olvidar","memory.forget_ask":"\xBFOlvidarlo para siempre?","memory.forget_help":"Tambi\xE9n se borran sus textos anteriores, las palabras de las que sali\xF3 y todo lo creado a partir de \xE9l. No se puede deshacer.","memory.forget_done":"Olvidado.","memory.share":"Compartir","memory.share_ask":"\xBFCompartirlo con el hogar?","memory.share_help":"Lo ver\xE1n todos en casa, y puede decirse en voz alta o en un chat de grupo.","memory.share_done":"Compartido con el hogar.","memory.corrected":"Corregido despu\xE9s","saved.created":"Recordado.","saved.reinforced":"Keepsake ya lo sab\xEDa.","saved.replaced":"Corregido.","saved.moved":"Se cambi\xF3 qui\xE9n lo ve.","saved.unchanged":"No se cambi\xF3 nada.","bank.facts":"Dato","bank.preferences":"Preferencia","bank.goals":"Objetivo","bank.experience":"Experiencia","bank.emotions":"Emoci\xF3n","bank.sessions":"Resumen de un d\xEDa","bank.history":"Conversaci\xF3n","bank.versions":"Cambio en Keepsake","banks.facts":"Datos","banks.preferences":"Preferencias","banks.goals":"Objetivos","banks.experience":"Experiencia","banks.emotions":"Emociones","banks.sessions":"D\xEDas","banks.history":"Conversaciones","banks.versions":"Cambios","source.action":"Una acci\xF3n","source.assist":"Assist","source.satellite":"Voz","source.phone":"Tel\xE9fono","source.telegram":"Telegram","source.conversation":"Conversaci\xF3n","source.panel":"Este panel","source.import":"Una importaci\xF3n","source.by_hand":"Escrito a mano","source.sample":"Ejemplo","source.caretaker":"Revisi\xF3n de la casa","source.weekly_compile":"Repaso semanal","source.todo":"La lista de tareas","source.procedure":"Una tarea que funcion\xF3","source.talk":"Captado en una conversaci\xF3n","source.digest":"Las conversaciones del d\xEDa","source.settings":"Las opciones de Keepsake","source.file":"Un archivo de memoria","source.permear":"PERMEAR","field.name":"Nombre","field.mission":"Misi\xF3n","field.tone":"Tono","field.values":"Valores","field.behavior_rules":"Reglas de conducta","field.response_style":"Prefiere respuestas","field.interests":"Intereses","field.observed_patterns":"Patrones","field.detected_patterns":"Patrones","field.pending_items":"Asuntos pendientes","field.automation_suggestions":"Sugerencias","field.priority":"Prioridad","field.status":"Estado","field.due":"Fecha l\xEDmite","field.progress":"Progreso","field.problem":"Problema","field.solution":"Soluci\xF3n","field.root_cause":"Causa","field.applies_to":"Se aplica a","field.feeling":"Emoci\xF3n","field.intensity":"Intensidad, sobre 10","field.trigger":"Provocada por","field.quote":"En sus palabras","field.habits":"H\xE1bitos","priority.P0":"Urgente","priority.P1":"Normal","priority.P2":"Alg\xFAn d\xEDa","status.open":"Pendiente","status.done":"Hecho","status.dropped":"Abandonado","persona.heading":"La personalidad del asistente","persona.guidelines":"Normas de la casa, de guidelines.json","profile.heading":"Sobre {name}","profile.none":"A\xFAn no hay nada. El repaso semanal lo completa a partir de las conversaciones, o puedes hacerlo t\xFA con el l\xE1piz.","profile.no_person":"Keepsake no sabe qui\xE9n eres","profile.no_person_next":"Para tener recuerdos privados y un perfil, tu usuario necesita una persona. Un administrador los vincula en Configuraci\xF3n \u2192 Personas.","transfer.heading":"Exportar e importar","transfer.help":"Una exportaci\xF3n incluye los recuerdos del hogar y los tuyos. Una importaci\xF3n admite texto, Markdown, CSV o JSON, y es para todo el hogar. Para qued\xE1rtela t\xFA, elige antes \xABSolo para m\xED\xBB encima de la lista.","transfer.help_person":"Una exportaci\xF3n incluye los recuerdos del hogar y los de {name}. Una importaci\xF3n admite texto, Markdown, CSV o JSON, y ser\xE1 solo para {name}.","transfer.export":"Exportar","transfer.import":"Importar","transfer.importing":"Importando\u2026","transfer.imported":"Importados: {imported}. Omitidos: {skipped}.","transfer.too_large":"Ese archivo ocupa m\xE1s de 50 MB. Div\xEDdelo e importa las partes.","transfer.went_to":"Son privados de {name}, salvo los que indiquen otro due\xF1o.","transfer.split":"Para el hogar: {shared}. Privados: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Sin encontrar en Configuraci\xF3n \u2192 Personas: {names}.","skipped.known":"Ya conocidos","skipped.empty":"Sin texto","skipped.secret":"Con una contrase\xF1a, un c\xF3digo o un n\xFAmero de tarjeta","skipped.unknown_person":"De una persona que no existe aqu\xED","skipped.no_owner":"Privados, pero sin un \xFAnico due\xF1o","skipped.emotions_off":"Emociones, que est\xE1n desactivadas","skipped.emotion_needs_person":"Emociones que no indican persona","decisions.admins_only":"Deciden los administradores","decisions.admins_only_next":"Aun as\xED puedes pedirle una automatizaci\xF3n a Assist. Luego se pide a un administrador que la apruebe.","decisions.none":"No hay nada pendiente","decisions.none_next":"P\xEDdele a Assist una automatizaci\xF3n, como \xABEnciende la luz del porche al atardecer\xBB. Esperar\xE1 aqu\xED hasta que la apruebes.","decisions.gone":"La propuesta de ese enlace ya no se conserva. El registro de decisiones dice qu\xE9 fue de ella.","decisions.include_missing":"Las automatizaciones aprobadas solo funcionan cuando Home Assistant carga el archivo de Keepsake. Una reparaci\xF3n lo configura por ti.","decisions.open_repairs":"Abrir Reparaciones","decisions.earlier":"Propuestas anteriores","decisions.details":"Detalles","decisions.asked_by":"Lo pidi\xF3 {name}","decisions.decided_by":"Lo decidi\xF3 {name}","decisions.reason":"Motivo","decisions.touches":"Afecta a","decisions.how_to_undo":"Para deshacerlo","decisions.if_ignored":"Si no haces nada","decisions.yaml":"Mostrar el YAML","decisions.yaml_before":"Mostrar el YAML anterior","decisions.approve":"Aprobar","decisions.decline":"Rechazar","decisions.undo_help":"Todo vuelve a como estaba antes de aprobarlo.","decisions.reopen":"Volver a proponer","proposal.pending":"Pendiente","proposal.approved":"Aprobada, a\xFAn no activa","proposal.applying":"Aplic\xE1ndose","proposal.applied":"Aplicada","proposal.declined":"Rechazada","proposal.expired":"Caducada","proposal.failed":"Fallida","proposal.undoing":"Deshaci\xE9ndose","proposal.undone":"Deshecha","backtest.heading":"Probada con tu historial reciente","backtest.run":"Se habr\xEDa ejecutado","backtest.by_hand":"Hecho a mano","audit.heading":"Registro de decisiones","audit.none":"A\xFAn no hay nada registrado","audit.none_next":"Aqu\xED se anota cada propuesta y cada decisi\xF3n, y de qui\xE9n fue.","event.proposed":"Propuesta","event.approved":"Aprobada","event.declined":"Rechazada","event.expired":"Caducada","event.applied":"Aplicada","event.failed":"Fallida","event.undone":"Deshecha","event.undo_failed":"No se pudo deshacer","event.recovered":"Resuelta tras una interrupci\xF3n","event.forgot":"Se olvid\xF3 un recuerdo","habits.heading":"H\xE1bitos","habits.help":"Cu\xE1ndo se dan los h\xE1bitos del hogar. Elige uno para verlo por separado.","habits.map":"H\xE1bitos por d\xEDa y hora. Lo m\xE1s frecuente: {when}","habits.less":"Rara vez","habits.more":"A menudo","habits.last_seen":"\xFAltima vez: {day}","habits.fading":"Se est\xE1 perdiendo","habits.proposal":"Ver la automatizaci\xF3n propuesta","habits.none":"A\xFAn no hay h\xE1bitos","habits.none_next":"Haz tu vida normal. Encontrar un h\xE1bito lleva unas tres semanas, y Keepsake ha visto un d\xEDa hasta ahora.|Haz tu vida normal. Encontrar un h\xE1bito lleva unas tres semanas, y Keepsake ha visto {count} d\xEDas hasta ahora.","rules.heading":"\xD3rdenes aprendidas","rules.help":"Se ejecutan al instante, sin modelo.","rules.uses":"usada una vez|usada {count} veces","rules.export":"Convertir en automatizaci\xF3n","rules.exported":"Propuesta como automatizaci\xF3n. Un administrador la aprueba en Decisiones.","rules.delete_this":"Eliminar \xAB{name}\xBB","rules.delete_help":"El modelo volver\xE1 a encargarse de esta frase. Para detener la orden solo un tiempo, mejor desact\xEDvala.","rules.none":"A\xFAn no hay \xF3rdenes aprendidas","rules.none_next":"Lo que el modelo hace igual tres veces se convierte en una orden. O ens\xE9\xF1ale una: \xABCuando diga modo cine, apaga las luces del sal\xF3n\xBB.","rules.on":"Activada: \xAB{name}\xBB","rules.off":"Desactivada: \xAB{name}\xBB","rules.automated":"La ejecuta una automatizaci\xF3n","rules.delete_automation_help":"Esta orden tiene una automatizaci\xF3n. Se pedir\xE1 a un administrador, en Decisiones, que la elimine tambi\xE9n.","rules.deleted":"Eliminada: \xAB{name}\xBB","rules.removal_proposed":"La automatizaci\xF3n de \xAB{name}\xBB sigue hasta que un administrador apruebe su eliminaci\xF3n en Decisiones.","origin.learned":"Aprendida","origin.taught":"Ense\xF1ada","origin.written":"Escrita a mano","usage.heading":"Respondido sin modelo","usage.summary":"{without} de {total} peticiones","usage.day":"{day}: {without_model} sin modelo, {with_model} con modelo","usage.with":"Con modelo","usage.without":"Sin modelo","usage.none":"No hay conversaciones en este periodo","usage.none_next":"Elige Keepsake como agente de conversaci\xF3n de tu asistente, en Configuraci\xF3n \u2192 Asistentes de voz, y habla con \xE9l.","versions.heading":"Qu\xE9 cambi\xF3, semana a semana","versions.version":"Versi\xF3n {number}","versions.current":"Actual","versions.no_changes":"Esta versi\xF3n no cambi\xF3 nada que puedas ver.","versions.undo":"Deshacer estos cambios","versions.restore":"Volver a esta versi\xF3n","versions.restore_ask":"\xBFVolver a la versi\xF3n {number}?","versions.restore_help":"Se pierden todos los cambios posteriores en la personalidad, los perfiles y las observaciones, incluidos los tuyos. Esto tambi\xE9n se puede deshacer. Lo olvidado sigue olvidado.","versions.roll_back":"Volver","versions.restored":"De vuelta en la versi\xF3n {number}.","versions.none":"A\xFAn no hay repaso semanal","versions.none_next":"Una vez por semana, Keepsake resume lo que ha aprendido. Vuelve entonces para ver cada cambio y deshacer los que no te gusten.","versions.undone":"Se deshicieron los cambios de la versi\xF3n {number}. Los posteriores se mantienen.","file.soul.json":"Personalidad","file.users.json":"Perfil","file.insights.json":"Observaciones","file.banks":"Recuerdos","why.turns":"Peticiones recientes","why.heading":"\xBFPor qu\xE9 esta respuesta?","why.route":"El camino que sigui\xF3","why.agent":"Respondi\xF3","why.tools":"Herramientas usadas","why.tool_failed":"{name} (fall\xF3)","why.recalled":"Recuerdos usados","why.nothing_recalled":"No se us\xF3 ninguno en esta respuesta.","why.prompt":"Lo que Keepsake a\xF1adi\xF3 exactamente al prompt","why.no_prompt":"Nada.","why.none":"No hay peticiones recientes","why.none_next":"Dile algo a Keepsake por Assist o Telegram y mira aqu\xED c\xF3mo lleg\xF3 a su respuesta. Esta lista se vac\xEDa cuando Keepsake se reinicia.","why.corrected":"Estas son las palabras de entonces. Abre un recuerdo corregido para ver lo que dice ahora.","route.answer":"S\xED o no","route.rule":"Orden aprendida","route.sentence":"El propio Keepsake","route.trigger":"Automatizaci\xF3n","route.intent":"Home Assistant","route.model":"Tu agente","route.code":"Un c\xF3digo de la casa","route_help.answer":"Fue la respuesta a una pregunta de Keepsake. No intervino ning\xFAn modelo.","route_help.rule":"Coincidi\xF3 con una orden aprendida, as\xED que no hizo falta modelo.","route_help.sentence":"Keepsake lo entendi\xF3 por s\xED solo, as\xED que no hizo falta modelo.","route_help.trigger":"Una de tus automatizaciones escucha esta frase, as\xED que no hizo falta modelo.","route_help.intent":"Home Assistant lo resolvi\xF3 con sus frases integradas, sin modelo.","route_help.model":"No coincidi\xF3 con nada m\xE1s sencillo, as\xED que pas\xF3 a tu agente de conversaci\xF3n.","route_help.code":"Se trataba de un c\xF3digo de la casa, y de eso se encarga Keepsake. Ning\xFAn modelo lo vio.","outcome.not_understood":"No se entendi\xF3","outcome.failed":"No funcion\xF3","outcome_help.not_understood":"No se entendi\xF3, as\xED que no se hizo nada. Prueba con otras palabras.","outcome_help.failed":"Lleg\xF3 hasta este paso, que no pudo hacer lo que se ped\xEDa.","reminders.none":"No hay recordatorios","reminders.none_next":"Dile a Assist \xABRecu\xE9rdame regar las plantas ma\xF1ana a las 9 de la ma\xF1ana\xBB, o elige A\xF1adir.","reminders.add_heading":"A\xF1adir un recordatorio","reminders.text":"Qu\xE9 recordar","reminders.day":"D\xEDa","reminders.time":"Hora","reminders.repeat":"Repetir","reminders.whom":"Para qui\xE9n","reminders.me":"Para m\xED","reminders.for_you":"Para ti","reminders.for_household":"Para el hogar","reminders.for":"Para {name}","reminders.from":"de {name}","reminders.done":"Hecho","reminders.snooze":"Posponer","reminders.cancel":"Cancelar","reminders.ten_minutes":"10 minutos","reminders.an_hour":"Una hora","reminders.a_day":"Un d\xEDa","reminders.keep":"Atr\xE1s","reminders.after_done":"Hecho: {text}","reminders.after_snooze":"Pospuesto: {text}","reminders.after_cancel":"Cancelado: {text}","reminders.next":"Pr\xF3ximo: {when}","reminder.delivered":"Enviado","reminder.held":"Vencido, sin forma privada de enviarlo","reminder.unconfirmed":"Quiz\xE1 no haya llegado","repeat.never":"Nunca","repeat.daily":"Todos los d\xEDas","repeat.weekdays":"De lunes a viernes","repeat.weekly":"Cada semana","repeat.fortnightly":"Cada dos semanas","repeat.monthly":"Cada mes","repeat.yearly":"Cada a\xF1o","start.heading":"Primeros pasos","start.hide":"Ocultar","start.hidden":"Se ocult\xF3 \xABPrimeros pasos\xBB.","start.done":"Hecho","start.to_do":"Por hacer","start.assist":"Assist conectado","start.assist_help":"Elige Keepsake como agente de conversaci\xF3n de tu asistente de voz.","start.open_assist":"Abrir Asistentes de voz","start.people":"Personas vinculadas","start.logins_help":"Estos usuarios a\xFAn no pertenecen a ninguna persona: {names}.","start.chats_help":"Indica en las opciones de Keepsake de qui\xE9n son estos chats de Telegram: {names}.","start.open_people":"Abrir Personas","start.open_options":"Abrir los ajustes de Keepsake","start.channel":"Mensajes probados","start.channel_help":"Los res\xFAmenes y las alertas van a: {names}.","start.notifications":"las notificaciones de Home Assistant","start.test":"Enviar un mensaje de prueba","start.sent":"Se envi\xF3 un mensaje de prueba a: {names}.","start.not_sent":"La prueba no lleg\xF3 a: {names}. Rev\xEDsalo en Configuraci\xF3n \u2192 Dispositivos y servicios e int\xE9ntalo de nuevo.","start.search":"B\xFAsqueda lista","start.try":"Prueba a decirle a Assist","start.unreachable_help":"Los recordatorios privados a\xFAn no pueden llegar a {names}. Inicia sesi\xF3n en la aplicaci\xF3n de Home Assistant de su tel\xE9fono, o vincula su chat de Telegram en las opciones de Keepsake.","try.remember":"Recuerda que la llave de repuesto est\xE1 en el garaje","try.ask":"\xBFD\xF3nde est\xE1 la llave de repuesto?","try.remind":"Recu\xE9rdame regar las plantas en 10 minutos","try.history":"\xBFQu\xE9 ha pasado hoy?","roles.heading":"Qu\xE9 es cada sensor","roles.help":"Keepsake avisa de cosas distintas seg\xFAn sea un congelador, una habitaci\xF3n o una puerta exterior. Corr\xEDgelo aqu\xED si se ha equivocado.","roles.none":"A\xFAn no se vigila ning\xFAn sensor.","roles.search":"Buscar un sensor","roles.no_match_next":"Solo aparecen los sensores que Keepsake vigila.","roles.guess":"{role} (seg\xFAn Keepsake)","roles.decide":"Que decida Keepsake","roles.saved":"{name}: {role}","role.freezer":"Congelador","role.fridge":"Refrigerador","role.pipe":"Tuber\xEDas que pueden congelarse","role.room":"Temperatura ambiente","role.measurement":"Otra medida","role.battery":"Bater\xEDa","role.outside_door":"Puerta exterior","role.inside_door":"Puerta interior","role.cold_door":"Puerta de refrigerador o congelador","role.window":"Ventana","role.lock":"Cerradura","role.motion":"Movimiento","role.leak":"Fuga de agua","role.rain":"Lluvia","role.smoke":"Humo","role.gas":"Gas","role.carbon_monoxide":"Mon\xF3xido de carbono","role.problem":"Fallo de un dispositivo","role.other":"Otra cosa","role.alarm":"Alarma","role.door":"Puerta","role.light":"Luz","role.activity":"Actividad","role.thermometer":"Term\xF3metro","cause.weekly_compile":"Repaso semanal","cause.approval":"Una propuesta aprobada","cause.by_hand":"Editado a mano","cause.first":"El principio"};var U5={today:"Aujourd'hui",yesterday:"Hier",tomorrow:"Demain",moment:"{day}, {time}",times:"une fois|{count} fois",days:"{count} jours",said:"{speaker}\xA0: {text}",quoted:"\xAB\xA0{text}\xA0\xBB",page:"{from}\u2013{to} sur {total}",previous:"Page pr\xE9c\xE9dente",next:"Page suivante",all:"Tout",show:"Afficher",menu:"Ouvrir la barre lat\xE9rale",loading:"Chargement",retry:"R\xE9essayer",cancel:"Annuler",close:"Fermer",save:"Enregistrer",edit:"Modifier",edit_this:"Modifier\xA0: {name}",delete:"Supprimer",private:"Priv\xE9",household:"Tout le foyer",someone:"quelqu'un",one_a_line:"{name} (un \xE9l\xE9ment par ligne)",sample:"Semaine d'exemple\xA0: les habitants, leurs souvenirs et leurs journ\xE9es sont invent\xE9s, pour montrer ce que fait le panneau.",undo:"Annuler",undone:"Annul\xE9.",show_all:"Tout afficher",show_less:"R\xE9duire",draft_kept:"Pas encore enregistr\xE9. Rouvrez le formulaire pour finir ce que vous \xE9criviez.",help:"Aide","error.unauthorized":"Seul un administrateur peut faire cela.","error.connection":"Home Assistant n'a pas r\xE9pondu. V\xE9rifiez votre connexion, puis r\xE9essayez.","error.starting":"Keepsake n'a pas encore d\xE9marr\xE9. Patientez un instant, ou voyez Param\xE8tres \u2192 Appareils et services.","error.unknown":"Quelque chose n'a pas march\xE9. R\xE9essayez, et si cela persiste, voyez Param\xE8tres \u2192 Syst\xE8me \u2192 Journaux.","tab.today":"Ce jour","tab.memory":"M\xE9moire","tab.decisions":"D\xE9cisions","tab.learning":"Acquis","tab.why":"Pourquoi\xA0?","tab.reminders":"Rappels","today.waiting":"Une proposition attend votre d\xE9cision.|{count} propositions attendent votre d\xE9cision.","today.review":"Examiner","today.paused":"Keepsake est en pause. Il r\xE9pond quand vous lui parlez, et ne fait rien d'autre de lui-m\xEAme.","today.resume":"Reprendre","today.pause":"Mettre en pause","today.pause_help":"Suspend les rondes, les briefings et le bilan hebdomadaire. Les alertes de s\xE9curit\xE9 partent toujours.","today.on_hold":"En pause","today.findings":"\xC0 v\xE9rifier","today.not_checked":"Pas encore v\xE9rifi\xE9","today.no_findings":"Tout va bien","today.no_findings_next":"Une porte ouverte, une pile faible ou un appareil muet appara\xEEtrait ici.","today.snooze":"Pas aujourd'hui","today.mute":"Plus jamais","today.mutes":"En sourdine","today.muted":"Jusqu'\xE0 annulation","today.muted_until":"Fin\xA0: {when}","today.unmute":"R\xE9activer","today.briefing":"Le dernier briefing","today.briefing_not_kept":"Son texte n'est pas gard\xE9 ici, car il \xE9tait priv\xE9 ou quelque chose a \xE9t\xE9 oubli\xE9 depuis.","today.no_briefing":"Pas encore de briefing","today.no_briefing_next":"Il r\xE9sume la journ\xE9e chaque soir. Un administrateur peut choisir son heure dans les options de Keepsake.","today.next":"\xC0 venir","today.search":"Recherche par le sens","today.downloading":"T\xE9l\xE9chargement\xA0: {done} Mo sur {total}","today.indexing":"Lecture des souvenirs\xA0: {done} sur {total}","today.day_before":"Jour pr\xE9c\xE9dent","today.day_after":"Jour suivant","today.no_entries":"Rien ici","today.no_entries_next":"Les conversations et les changements dans la maison apparaissent ici au fur et \xE0 mesure. Dites quelque chose \xE0 Assist, ou regardez un autre jour.","today.not_checked_next":"Keepsake n'a pas fait le tour de la maison depuis son d\xE9marrage, donc il ne peut pas encore dire si tout va bien.","today.snoozed":"En sourdine pour un jour\xA0: {name}","today.muted_now":"En sourdine\xA0: {name}","today.unmuted":"Sourdine lev\xE9e\xA0: {name}","today.quiet":"Heures calmes","today.no_quiet":"Aucune","today.quiet_now":"Les heures calmes durent jusqu'\xE0 {end}. Les alertes non urgentes attendent jusque-l\xE0.","today.pick_day":"Choisir un jour","encoder.ready":"Activ\xE9e. Les souvenirs sont trouv\xE9s m\xEAme avec d'autres mots.","encoder.loading":"En pr\xE9paration. D'ici l\xE0, la recherche suit vos mots.","encoder.off":"D\xE9sactiv\xE9e, donc la recherche suit vos mots. Activez-la dans les options de Keepsake.","encoder.failed":"En panne pour le moment, donc la recherche suit vos mots. Param\xE8tres \u2192 Corrections dit pourquoi.","written_by.model":"R\xE9dig\xE9 par le mod\xE8le","written_by.template":"R\xE9dig\xE9 sans mod\xE8le","severity.info":"Pour information","severity.notice":"Avis","severity.warning":"Avertissement","severity.critical":"Urgent","job.briefing":"Briefing du soir","job.prebriefing":"Ronde de la maison","job.discovery":"Recherche de nouveaux appareils","job.weekly_compile":"Bilan hebdomadaire","job.weekly_report":"Rapport hebdomadaire","job.digest":"R\xE9sum\xE9 des conversations","job.morning_briefing":"Briefing du matin","kind.event":"Maison","kind.interaction":"Conversations","kind.memory":"Notes","kind.error":"Probl\xE8mes","memory.heading":"Ce que Keepsake retient","memory.search":"Chercher un souvenir","memory.search_hint":"Cherchez avec vos mots","memory.whose":"Qui le voit","memory.mine_and_shared":"\xC0 moi et partag\xE9s","memory.mine":"Priv\xE9, pour moi","memory.private_to":"Priv\xE9, pour {name}","memory.someone_elses":"Ces souvenirs sont r\xE9serv\xE9s \xE0 {name}. Vous les voyez parce que vous \xEAtes administrateur.","memory.kind":"Type","memory.add":"Ajouter","memory.add_heading":"Ajouter un souvenir","memory.edit_heading":"Corriger ce souvenir","memory.edit_help":"L'ancienne formulation reste dans son historique.","memory.edit_owner_help":"L'ancienne formulation reste dans son historique. Si vous changez qui le voit, cela vaut aussi pour toutes les formulations pr\xE9c\xE9dentes.","memory.text":"Ce qu'il faut retenir","memory.until":"Vrai jusqu'au (facultatif)","memory.none":"Encore aucun souvenir","memory.none_next":"Dites \xE0 Assist \xAB\xA0Retiens que le double des cl\xE9s est dans le cabanon\xA0\xBB, ou choisissez Ajouter.","memory.no_match":"Aucun r\xE9sultat","memory.no_match_next":"Essayez d'autres mots, ou \xE9largissez les filtres.","memory.source":"Origine","memory.sources":"Tir\xE9 de","memory.earlier":"Formulations pr\xE9c\xE9dentes","memory.when":"Quand","memory.inferred":"D\xE9duit","memory.inferred_help":"Personne ne l'a dit tel quel. Modifiez-le ou faites-le oublier s'il est faux.","memory.repeated":"Redit","memory.faded":"Estomp\xE9","memory.vital":"Vital","memory.vital_help":"Vital\xA0: l'assistant l'a toujours en t\xEAte, comme une allergie","saved.marked":"Enregistr\xE9.","memory.faded_help":"Il reste hors des conversations jusqu'\xE0 ce qu'on en reparle.","memory.expires":"Vrai jusqu'au","memory.expired":"Expir\xE9","memory.tags":"Mots-cl\xE9s","memory.forget":"Oublier","memory.forget_ask":"L'oublier d\xE9finitivement\xA0?","memory.forget_help":"Ses formulations pr\xE9c\xE9dentes, les paroles dont il vient et tout ce qui en a \xE9t\xE9 tir\xE9 sont aussi effac\xE9s. C'est irr\xE9versible.","memory.forget_done":"Oubli\xE9.","memory.share":"Partager","memory.share_ask":"Le partager avec le foyer\xA0?","memory.share_help":"Tout le monde \xE0 la maison le verra, et il pourra \xEAtre dit \xE0 voix haute ou dans un groupe.","memory.share_done":"Partag\xE9 avec le foyer.","memory.corrected":"Corrig\xE9 depuis","saved.created":"Retenu.","saved.reinforced":"Keepsake le savait d\xE9j\xE0.","saved.replaced":"Corrig\xE9.","saved.moved":"Visibilit\xE9 modifi\xE9e.","saved.unchanged":"Rien n'a chang\xE9.","bank.facts":"Fait","bank.preferences":"Pr\xE9f\xE9rence","bank.goals":"Objectif","bank.experience":"Exp\xE9rience","bank.emotions":"\xC9motion","bank.sessions":"R\xE9sum\xE9 d'une journ\xE9e","bank.history":"Conversation","bank.versions":"Changement de Keepsake","banks.facts":"Faits","banks.preferences":"Pr\xE9f\xE9rences","banks.goals":"Objectifs","banks.experience":"Exp\xE9rience","banks.emotions":"\xC9motions","banks.sessions":"Journ\xE9es","banks.history":"Conversations","banks.versions":"Changements","source.action":"Une action","source.assist":"Assist","source.satellite":"Voix","source.phone":"T\xE9l\xE9phone","source.telegram":"Telegram","source.conversation":"Conversation","source.panel":"Ce panneau","source.import":"Un import","source.by_hand":"\xC9crit \xE0 la main","source.sample":"Exemple","source.caretaker":"Ronde de la maison","source.weekly_compile":"Bilan hebdomadaire","source.todo":"La liste de t\xE2ches","source.procedure":"Une t\xE2che r\xE9ussie","source.talk":"Relev\xE9 en conversation","source.digest":"Les conversations du jour","source.settings":"Les options de Keepsake","source.file":"Un fichier de m\xE9moire","source.permear":"PERMEAR","field.name":"Nom","field.mission":"Mission","field.tone":"Ton","field.values":"Valeurs","field.behavior_rules":"R\xE8gles de conduite","field.response_style":"Style de r\xE9ponse","field.interests":"Centres d'int\xE9r\xEAt","field.observed_patterns":"Tendances","field.detected_patterns":"Tendances","field.pending_items":"Sujets en cours","field.automation_suggestions":"Suggestions","field.priority":"Priorit\xE9","field.status":"Statut","field.due":"\xC9ch\xE9ance","field.progress":"Avancement","field.problem":"Probl\xE8me","field.solution":"Solution","field.root_cause":"Cause","field.applies_to":"S'applique \xE0","field.feeling":"\xC9motion","field.intensity":"Intensit\xE9, sur 10","field.trigger":"Provoqu\xE9e par","field.quote":"Avec ses mots","field.habits":"Habitudes","priority.P0":"Urgent","priority.P1":"Normal","priority.P2":"Un jour","status.open":"En cours","status.done":"Atteint","status.dropped":"Abandonn\xE9","persona.heading":"La personnalit\xE9 de l'assistant","persona.guidelines":"R\xE8gles de la maison, d'apr\xE8s guidelines.json","profile.heading":"Profil\xA0: {name}","profile.none":"Rien pour l'instant. Le bilan hebdomadaire le remplit d'apr\xE8s les conversations, et vous pouvez le faire avec le crayon.","profile.no_person":"Keepsake ne sait pas qui vous \xEAtes","profile.no_person_next":"Pour avoir des souvenirs priv\xE9s et un profil, votre compte doit \xEAtre li\xE9 \xE0 une personne. Un administrateur le fait sous Param\xE8tres \u2192 Personnes.","transfer.heading":"Export et import","transfer.help":"Un export contient les souvenirs du foyer et les v\xF4tres. Un import accepte du texte, du Markdown, du CSV ou du JSON, et va \xE0 tout le foyer. Pour le garder pour vous, choisissez d'abord \xAB\xA0Priv\xE9, pour moi\xA0\xBB au-dessus de la liste.","transfer.help_person":"Un export contient les souvenirs du foyer et ceux de {name}. Un import accepte du texte, du Markdown, du CSV ou du JSON, et sera r\xE9serv\xE9 \xE0 {name}.","transfer.export":"Exporter","transfer.import":"Importer","transfer.importing":"Import en cours\u2026","transfer.imported":"Import\xE9s\xA0: {imported}. Ignor\xE9s\xA0: {skipped}.","transfer.too_large":"Ce fichier d\xE9passe 50 Mo. D\xE9coupez-le, et importez chaque partie.","transfer.went_to":"Ils sont r\xE9serv\xE9s \xE0 {name}, sauf ceux qui d\xE9signent un autre propri\xE9taire.","transfer.split":"Pour le foyer\xA0: {shared}. Priv\xE9s\xA0: {owned}.","transfer.reason":"{reason}\xA0: {count}.","transfer.unknown_people":"Introuvables sous Param\xE8tres \u2192 Personnes\xA0: {names}.","skipped.known":"D\xE9j\xE0 connus","skipped.empty":"Sans texte","skipped.secret":"Contenant un mot de passe, un code ou un num\xE9ro de carte","skipped.unknown_person":"Pour une personne qui n'existe pas ici","skipped.no_owner":"Priv\xE9s, mais sans propri\xE9taire unique","skipped.emotions_off":"\xC9motions, qui sont d\xE9sactiv\xE9es","skipped.emotion_needs_person":"\xC9motions sans personne","decisions.admins_only":"Les administrateurs d\xE9cident","decisions.admins_only_next":"Vous pouvez quand m\xEAme demander une automatisation \xE0 Assist. Un administrateur sera invit\xE9 \xE0 l'approuver.","decisions.none":"Rien en attente","decisions.none_next":"Demandez une automatisation \xE0 Assist, comme \xAB\xA0Allume la lumi\xE8re du porche au coucher du soleil\xA0\xBB. Elle attendra ici votre approbation.","decisions.gone":"La proposition de ce lien n'est plus conserv\xE9e. Le registre des d\xE9cisions dit ce qu'elle est devenue.","decisions.include_missing":"Les automatisations approuv\xE9es ne s'ex\xE9cutent que si Home Assistant charge le fichier de Keepsake. Une correction s'en charge pour vous.","decisions.open_repairs":"Ouvrir Corrections","decisions.earlier":"Propositions pr\xE9c\xE9dentes","decisions.details":"D\xE9tails","decisions.asked_by":"Demand\xE9 par {name}","decisions.decided_by":"D\xE9cid\xE9 par {name}","decisions.reason":"Pourquoi","decisions.touches":"Concerne","decisions.how_to_undo":"Pour annuler","decisions.if_ignored":"Si vous ne faites rien","decisions.yaml":"Afficher le YAML","decisions.yaml_before":"Afficher le YAML d'avant","decisions.approve":"Approuver","decisions.decline":"Refuser","decisions.undo_help":"Tout revient comme avant cette approbation.","decisions.reopen":"Reproposer","proposal.pending":"En attente","proposal.approved":"Approuv\xE9e, pas encore active","proposal.applying":"Application en cours","proposal.applied":"Appliqu\xE9e","proposal.declined":"Refus\xE9e","proposal.expired":"Expir\xE9e","proposal.failed":"\xC9chec","proposal.undoing":"Annulation en cours","proposal.undone":"Annul\xE9e","backtest.heading":"Essai sur votre historique r\xE9cent","backtest.run":"Se serait ex\xE9cut\xE9e","backtest.by_hand":"Fait \xE0 la main","audit.heading":"Registre des d\xE9cisions","audit.none":"Rien de consign\xE9","audit.none_next":"Chaque proposition et chaque d\xE9cision est consign\xE9e ici, avec son auteur.","event.proposed":"Propos\xE9e","event.approved":"Approuv\xE9e","event.declined":"Refus\xE9e","event.expired":"Expir\xE9e","event.applied":"Appliqu\xE9e","event.failed":"\xC9chec","event.undone":"Annul\xE9e","event.undo_failed":"Annulation impossible","event.recovered":"R\xE9gl\xE9e apr\xE8s une interruption","event.forgot":"Un souvenir a \xE9t\xE9 oubli\xE9","habits.heading":"Habitudes","habits.help":"Quand ont lieu les habitudes du foyer. Choisissez-en une pour la voir seule.","habits.map":"Habitudes par jour et par heure. Le plus souvent\xA0: {when}","habits.less":"Rarement","habits.more":"Souvent","habits.last_seen":"derni\xE8re fois\xA0: {day}","habits.fading":"S'estompe","habits.proposal":"Voir l'automatisation propos\xE9e","habits.none":"Encore aucune habitude","habits.none_next":"Vivez comme d'habitude. Il faut environ trois semaines pour trouver une habitude, et Keepsake n'a vu qu'un jour.|Vivez comme d'habitude. Il faut environ trois semaines pour trouver une habitude, et Keepsake a vu {count} jours.","rules.heading":"Commandes apprises","rules.help":"Elles s'ex\xE9cutent aussit\xF4t, sans mod\xE8le.","rules.uses":"utilis\xE9e une fois|utilis\xE9e {count} fois","rules.export":"En faire une automatisation","rules.exported":"Propos\xE9e comme automatisation. Un administrateur l'approuve sous D\xE9cisions.","rules.delete_this":"Supprimer \xAB\xA0{name}\xA0\xBB","rules.delete_help":"Le mod\xE8le traitera de nouveau cette phrase. Pour suspendre seulement la commande, d\xE9sactivez-la plut\xF4t.","rules.none":"Encore aucune commande apprise","rules.none_next":"Ce que le mod\xE8le fait trois fois de la m\xEAme fa\xE7on devient une commande. Ou apprenez-lui-en une\xA0: \xAB\xA0Quand je dis soir\xE9e cin\xE9, \xE9teins le salon\xA0\xBB.","rules.on":"Activ\xE9e\xA0: \xAB\xA0{name}\xA0\xBB","rules.off":"D\xE9sactiv\xE9e\xA0: \xAB\xA0{name}\xA0\xBB","rules.automated":"Une automatisation l'ex\xE9cute","rules.delete_automation_help":"Cette commande a une automatisation. Un administrateur sera invit\xE9, sous D\xE9cisions, \xE0 la supprimer aussi.","rules.deleted":"Supprim\xE9e\xA0: \xAB\xA0{name}\xA0\xBB","rules.removal_proposed":"L'automatisation de \xAB\xA0{name}\xA0\xBB reste jusqu'\xE0 ce qu'un administrateur approuve sa suppression sous D\xE9cisions.","origin.learned":"Apprise","origin.taught":"Enseign\xE9e","origin.written":"\xC9crite \xE0 la main","usage.heading":"R\xE9ponses sans mod\xE8le","usage.summary":"Demandes\xA0: {without} sur {total}","usage.day":"{day}\xA0: {without_model} sans mod\xE8le, {with_model} avec","usage.with":"Avec un mod\xE8le","usage.without":"Sans","usage.none":"Aucune conversation sur cette p\xE9riode","usage.none_next":"Faites de Keepsake l'agent de conversation de votre assistant, sous Param\xE8tres \u2192 Assistants vocaux, et parlez-lui.","versions.heading":"Les changements, semaine par semaine","versions.version":"Version {number}","versions.current":"Actuelle","versions.no_changes":"Cette version n'a rien chang\xE9 de visible pour vous.","versions.undo":"Annuler ces changements","versions.restore":"Revenir \xE0 cette version","versions.restore_ask":"Revenir \xE0 la version {number}\xA0?","versions.restore_help":"Tous les changements ult\xE9rieurs de la personnalit\xE9, des profils et des observations disparaissent, les v\xF4tres compris. Vous pourrez aussi annuler cela. Ce qui a \xE9t\xE9 oubli\xE9 le reste.","versions.roll_back":"Revenir","versions.restored":"Retour \xE0 la version {number}.","versions.none":"Pas encore de bilan hebdomadaire","versions.none_next":"Chaque semaine, Keepsake r\xE9sume ce qu'il a appris. Revenez alors voir chaque changement, et annuler ceux qui ne vous plaisent pas.","versions.undone":"Les changements de la version {number} sont annul\xE9s. Les suivants restent.","file.soul.json":"Personnalit\xE9","file.users.json":"Profil","file.insights.json":"Observations","file.banks":"Souvenirs","why.turns":"Demandes r\xE9centes","why.heading":"Pourquoi cette r\xE9ponse\xA0?","why.route":"Le chemin suivi","why.agent":"R\xE9ponse de","why.tools":"Outils utilis\xE9s","why.tool_failed":"{name} (\xE9chec)","why.recalled":"Souvenirs utilis\xE9s","why.nothing_recalled":"Aucun n'a servi pour cette r\xE9ponse.","why.prompt":"Ce que Keepsake a ajout\xE9 au prompt, mot pour mot","why.no_prompt":"Rien.","why.none":"Aucune demande r\xE9cente","why.none_next":"Dites quelque chose \xE0 Keepsake par Assist ou Telegram, et voyez ici comment il a trouv\xE9 sa r\xE9ponse. Cette liste repart de z\xE9ro quand Keepsake red\xE9marre.","why.corrected":"Ce sont les mots de l'\xE9poque. Ouvrez un souvenir corrig\xE9 pour voir ce qu'il dit maintenant.","route.answer":"Oui ou non","route.rule":"Commande apprise","route.sentence":"Keepsake lui-m\xEAme","route.trigger":"Automatisation","route.intent":"Home Assistant","route.model":"Votre agent","route.code":"Un code de la maison","route_help.answer":"C'\xE9tait la r\xE9ponse \xE0 une question de Keepsake. Aucun mod\xE8le n'est intervenu.","route_help.rule":"Une commande apprise correspondait, donc aucun mod\xE8le n'a \xE9t\xE9 n\xE9cessaire.","route_help.sentence":"Keepsake a compris tout seul, donc aucun mod\xE8le n'a \xE9t\xE9 n\xE9cessaire.","route_help.trigger":"Une de vos automatisations \xE9coute cette phrase, donc aucun mod\xE8le n'a \xE9t\xE9 n\xE9cessaire.","route_help.intent":"Home Assistant l'a trait\xE9e avec ses phrases int\xE9gr\xE9es, sans mod\xE8le.","route_help.model":"Rien de plus simple ne correspondait, donc elle est all\xE9e \xE0 votre agent de conversation.","route_help.code":"Il s'agissait d'un code de la maison, que Keepsake traite lui-m\xEAme. Aucun mod\xE8le ne l'a vu.","outcome.not_understood":"Non compris","outcome.failed":"\xC9chec","outcome_help.not_understood":"Cela n'a pas \xE9t\xE9 compris, donc rien n'a \xE9t\xE9 fait. Essayez d'autres mots.","outcome_help.failed":"La demande est arriv\xE9e \xE0 cette \xE9tape, qui n'a pas pu l'ex\xE9cuter.","reminders.none":"Aucun rappel","reminders.none_next":"Dites \xE0 Assist \xAB\xA0Rappelle-moi d'arroser les plantes demain \xE0 9h\xA0\xBB, ou choisissez Ajouter.","reminders.add_heading":"Ajouter un rappel","reminders.text":"Quoi rappeler","reminders.day":"Jour","reminders.time":"Heure","reminders.repeat":"R\xE9p\xE9tition","reminders.whom":"Pour qui","reminders.me":"Moi","reminders.for_you":"Pour vous","reminders.for_household":"Pour le foyer","reminders.for":"Pour {name}","reminders.from":"envoy\xE9 par {name}","reminders.done":"Fait","reminders.snooze":"Reporter","reminders.cancel":"Annuler","reminders.ten_minutes":"10 minutes","reminders.an_hour":"Une heure","reminders.a_day":"Un jour","reminders.keep":"Retour","reminders.after_done":"Fait\xA0: {text}","reminders.after_snooze":"Report\xE9\xA0: {text}","reminders.after_cancel":"Annul\xE9\xA0: {text}","reminders.next":"Prochain\xA0: {when}","reminder.delivered":"Envoy\xE9","reminder.held":"\xC9chu, sans moyen priv\xE9 de l'envoyer","reminder.unconfirmed":"Peut-\xEAtre pas arriv\xE9","repeat.never":"Jamais","repeat.daily":"Chaque jour","repeat.weekdays":"Du lundi au vendredi","repeat.weekly":"Chaque semaine","repeat.fortnightly":"Toutes les deux semaines","repeat.monthly":"Chaque mois","repeat.yearly":"Chaque ann\xE9e","start.heading":"Premiers pas","start.hide":"Masquer","start.hidden":"\xAB\xA0Premiers pas\xA0\xBB est masqu\xE9.","start.done":"Fait","start.to_do":"Reste \xE0 faire","start.assist":"Assist connect\xE9","start.assist_help":"Choisissez Keepsake comme agent de conversation de votre assistant vocal.","start.open_assist":"Ouvrir Assistants vocaux","start.people":"Personnes associ\xE9es","start.logins_help":"Ces comptes ne sont encore li\xE9s \xE0 personne\xA0: {names}.","start.chats_help":"Indiquez dans les options de Keepsake \xE0 qui sont ces discussions Telegram\xA0: {names}.","start.open_people":"Ouvrir Personnes","start.open_options":"Ouvrir les r\xE9glages de Keepsake","start.channel":"Messages test\xE9s","start.channel_help":"Destination des briefings et des alertes\xA0: {names}.","start.notifications":"les notifications de Home Assistant","start.test":"Envoyer un test","start.sent":"Message de test envoy\xE9\xA0: {names}.","start.not_sent":"Le test n'est pas arriv\xE9\xA0: {names}. V\xE9rifiez sous Param\xE8tres \u2192 Appareils et services, puis r\xE9essayez.","start.search":"Recherche pr\xEAte","start.try":"Essayez de dire \xE0 Assist","start.unreachable_help":"Les rappels priv\xE9s ne peuvent pas encore joindre {names}. Connectez l'application Home Assistant sur leur t\xE9l\xE9phone, ou associez leur discussion Telegram dans les options de Keepsake.","try.remember":"Retiens que le double des cl\xE9s est dans le cabanon","try.ask":"O\xF9 est le double des cl\xE9s\xA0?","try.remind":"Rappelle-moi d'arroser les plantes dans 10 minutes","try.history":"Que s'est-il pass\xE9 aujourd'hui\xA0?","roles.heading":"Le r\xF4le de chaque capteur","roles.help":"Keepsake ne signale pas la m\xEAme chose pour un cong\xE9lateur, une pi\xE8ce ou une porte ext\xE9rieure. Corrigez ici s'il a mal devin\xE9.","roles.none":"Aucun capteur n'est encore surveill\xE9.","roles.search":"Chercher un capteur","roles.no_match_next":"Seuls les capteurs que Keepsake surveille sont list\xE9s.","roles.guess":"{role} (selon Keepsake)","roles.decide":"Laisser Keepsake d\xE9cider","roles.saved":"{name}\xA0: {role}","role.freezer":"Cong\xE9lateur","role.fridge":"R\xE9frig\xE9rateur","role.pipe":"Tuyaux expos\xE9s au gel","role.room":"Temp\xE9rature d'une pi\xE8ce","role.measurement":"Autre mesure","role.battery":"Batterie","role.outside_door":"Porte ext\xE9rieure","role.inside_door":"Porte int\xE9rieure","role.cold_door":"Porte de frigo ou de cong\xE9lateur","role.window":"Fen\xEAtre","role.lock":"Serrure","role.motion":"Mouvement","role.leak":"Fuite d'eau","role.rain":"Pluie","role.smoke":"Fum\xE9e","role.gas":"Gaz","role.carbon_monoxide":"Monoxyde de carbone","role.problem":"D\xE9faut d'un appareil","role.other":"Autre chose","role.alarm":"Alarme","role.door":"Porte","role.light":"Lumi\xE8re","role.activity":"Activit\xE9","role.thermometer":"Thermom\xE8tre","cause.weekly_compile":"Bilan hebdomadaire","cause.approval":"Une proposition approuv\xE9e","cause.by_hand":"Modification \xE0 la main","cause.first":"Le d\xE9but"};var G5={today:"Oggi",yesterday:"Ieri",tomorrow:"Domani",moment:"{day}, {time}",times:"una volta|{count} volte",days:"{count} giorni",said:"{speaker}: {text}",quoted:"\xAB{text}\xBB",page:"{from}\u2013{to} di {total}",previous:"Pagina precedente",next:"Pagina successiva",all:"Tutto",show:"Mostra",menu:"Apri la barra laterale",loading:"Caricamento",retry:"Riprova",cancel:"Annulla",close:"Chiudi",save:"Salva",edit:"Modifica",edit_this:"Modifica: {name}",delete:"Elimina",private:"Privato",household:"Tutta la casa",someone:"qualcuno",one_a_line:"{name} (uno per riga)",sample:"Settimana di esempio: i residenti, i loro ricordi e le loro giornate sono inventati, per mostrare che cosa fa il pannello.",undo:"Annulla",undone:"Annullato.",show_all:"Mostra tutto",show_less:"Mostra meno",draft_kept:"Non ancora salvato. Riapri il modulo per finire quello che hai scritto.",help:"Aiuto","error.unauthorized":"Pu\xF2 farlo solo un amministratore.","error.connection":"Home Assistant non ha risposto. Controlla la connessione e riprova.","error.starting":"Keepsake non si \xE8 ancora avviato. Dagli un momento, oppure guarda in Impostazioni \u2192 Dispositivi e servizi.","error.unknown":"Qualcosa \xE8 andato storto. Riprova e, se continua a succedere, guarda in Impostazioni \u2192 Sistema \u2192 Registri.","tab.today":"Oggi","tab.memory":"Memoria","tab.decisions":"Decisioni","tab.learning":"Progressi","tab.why":"Perch\xE9?","tab.reminders":"Promemoria","today.waiting":"Una proposta aspetta la tua decisione.|{count} proposte aspettano la tua decisione.","today.review":"Esamina","today.paused":"Keepsake \xE8 in pausa. Risponde quando gli parli, e non fa nient'altro di sua iniziativa.","today.resume":"Riprendi","today.pause":"Metti in pausa Keepsake","today.pause_help":"Sospende controlli, riepiloghi e revisione settimanale. Gli avvisi di sicurezza partono comunque.","today.on_hold":"In pausa","today.findings":"Da controllare","today.not_checked":"Non ancora controllato","today.no_findings":"Va tutto bene","today.no_findings_next":"Qui comparirebbero una porta aperta, una batteria scarica o un dispositivo muto.","today.snooze":"Rimanda a domani","today.mute":"Non dirmelo pi\xF9","today.mutes":"Silenziati","today.muted":"Finch\xE9 non lo riattivi","today.muted_until":"Fine: {when}","today.unmute":"Riattiva","today.briefing":"L'ultimo riepilogo","today.briefing_not_kept":"Il testo non \xE8 conservato qui, perch\xE9 era privato o perch\xE9 nel frattempo qualcosa \xE8 stato dimenticato.","today.no_briefing":"Ancora nessun riepilogo","today.no_briefing_next":"Ogni sera riassume la giornata. Un amministratore pu\xF2 sceglierne l'ora nelle opzioni di Keepsake.","today.next":"In arrivo","today.search":"Ricerca per significato","today.downloading":"Download: {done} di {total} MB","today.indexing":"Lettura dei ricordi: {done} di {total}","today.day_before":"Il giorno prima","today.day_after":"Il giorno dopo","today.no_entries":"Qui non c'\xE8 nulla","today.no_entries_next":"Le conversazioni e i cambiamenti in casa compaiono qui man mano che succedono. Di' qualcosa ad Assist, o guarda un altro giorno.","today.not_checked_next":"Da quando \xE8 partito, Keepsake non ha ancora controllato tutta la casa, quindi non pu\xF2 dire se va tutto bene.","today.snoozed":"Rimandato di un giorno: {name}","today.muted_now":"Avviso silenziato: {name}","today.unmuted":"Avviso riattivato: {name}","today.quiet":"Ore di silenzio","today.no_quiet":"Nessuna","today.quiet_now":"Le ore di silenzio durano fino alle {end}. Gli avvisi non urgenti aspettano fino ad allora.","today.pick_day":"Scegli un giorno","encoder.ready":"Attiva. I ricordi si trovano anche se usi altre parole.","encoder.loading":"In preparazione. Intanto la ricerca si basa sulle parole che usi.","encoder.off":"Disattivata, quindi la ricerca si basa sulle parole che usi. Attivala nelle opzioni di Keepsake.","encoder.failed":"Al momento non funziona, quindi la ricerca si basa sulle parole che usi. Il motivo \xE8 in Impostazioni \u2192 Riparazioni.","written_by.model":"Scritto dal modello","written_by.template":"Scritto senza un modello","severity.info":"Per informazione","severity.notice":"Nota","severity.warning":"Avviso","severity.critical":"Urgente","job.briefing":"Riepilogo della sera","job.prebriefing":"Controllo della casa","job.discovery":"Cerca nuovi dispositivi","job.weekly_compile":"Revisione settimanale","job.weekly_report":"Resoconto settimanale","job.digest":"Riassunto delle conversazioni","job.morning_briefing":"Riepilogo del mattino","kind.event":"Casa","kind.interaction":"Conversazioni","kind.memory":"Note","kind.error":"Problemi","memory.heading":"Che cosa ricorda Keepsake","memory.search":"Cerca nei ricordi","memory.search_hint":"Cerca con parole tue","memory.whose":"Chi lo vede","memory.mine_and_shared":"Miei e condivisi","memory.mine":"Solo per me","memory.private_to":"Solo per {name}","memory.someone_elses":"Questi sono ricordi privati di {name}. Li vedi perch\xE9 hai i diritti di amministratore.","memory.kind":"Tipo","memory.add":"Aggiungi","memory.add_heading":"Aggiungi un ricordo","memory.edit_heading":"Correggi questo ricordo","memory.edit_help":"Il testo precedente resta nella sua cronologia.","memory.edit_owner_help":"Il testo precedente resta nella sua cronologia. Se cambi chi lo vede, vale anche per tutti i testi precedenti.","memory.text":"Che cosa ricordare","memory.until":"Vale fino al (facoltativo)","memory.none":"Ancora nessun ricordo","memory.none_next":"Di' ad Assist \xABRicorda che la chiave di scorta \xE8 in garage\xBB, o scegli Aggiungi.","memory.no_match":"Nessun risultato","memory.no_match_next":"Prova con altre parole, o allarga i filtri.","memory.source":"Origine","memory.sources":"Ricavato da","memory.earlier":"Testi precedenti","memory.when":"Quando","memory.inferred":"Dedotto","memory.inferred_help":"Nessuno l'ha detto apertamente. Se \xE8 sbagliato, modificalo o fallo dimenticare.","memory.repeated":"Ripetuto","memory.faded":"Sbiadito","memory.vital":"Vitale","memory.vital_help":"Vitale: l'assistente lo tiene sempre presente, come un'allergia","saved.marked":"Salvato.","memory.faded_help":"Resta fuori dalle conversazioni finch\xE9 non se ne riparla.","memory.expires":"Vale fino al","memory.expired":"Scaduto","memory.tags":"Tag","memory.forget":"Dimentica","memory.forget_ask":"Dimenticarlo per sempre?","memory.forget_help":"Vengono cancellati anche i testi precedenti, le parole da cui viene e tutto ci\xF2 che ne \xE8 derivato. Non si pu\xF2 annullare.","memory.forget_done":"Dimenticato.","memory.share":"Condividi","memory.share_ask":"Condividerlo con tutta la casa?","memory.share_help":"Lo vedranno tutti in casa, e potr\xE0 essere detto ad alta voce o in una chat di gruppo.","memory.share_done":"Condiviso con tutta la casa.","memory.corrected":"Corretto in seguito","saved.created":"Memorizzato.","saved.reinforced":"Keepsake lo sapeva gi\xE0.","saved.replaced":"Corretto.","saved.moved":"\xC8 cambiato chi lo vede.","saved.unchanged":"Non \xE8 cambiato nulla.","bank.facts":"Fatto","bank.preferences":"Preferenza","bank.goals":"Obiettivo","bank.experience":"Esperienza","bank.emotions":"Emozione","bank.sessions":"Riassunto di un giorno","bank.history":"Conversazione","bank.versions":"Modifica a Keepsake","banks.facts":"Fatti","banks.preferences":"Preferenze","banks.goals":"Obiettivi","banks.experience":"Esperienza","banks.emotions":"Emozioni","banks.sessions":"Giorni","banks.history":"Conversazioni","banks.versions":"Modifiche","source.action":"Un'azione","source.assist":"Assist","source.satellite":"Voce","source.phone":"Telefono","source.telegram":"Telegram","source.conversation":"Conversazione","source.panel":"Questo pannello","source.import":"Un'importazione","source.by_hand":"Scritto a mano","source.sample":"Esempio","source.caretaker":"Controllo della casa","source.weekly_compile":"Revisione settimanale","source.todo":"La lista di cose da fare","source.procedure":"Un compito riuscito","source.talk":"Appreso da una conversazione","source.digest":"Le conversazioni del giorno","source.settings":"Le opzioni di Keepsake","source.file":"Un file della memoria","source.permear":"PERMEAR","field.name":"Nome","field.mission":"Missione","field.tone":"Tono","field.values":"Valori","field.behavior_rules":"Regole di comportamento","field.response_style":"Risposte che preferisce","field.interests":"Interessi","field.observed_patterns":"Schemi","field.detected_patterns":"Schemi","field.pending_items":"Questioni in sospeso","field.automation_suggestions":"Suggerimenti","field.priority":"Priorit\xE0","field.status":"Stato","field.due":"Scadenza","field.progress":"Progressi","field.problem":"Problema","field.solution":"Soluzione","field.root_cause":"Causa","field.applies_to":"Riguarda","field.feeling":"Emozione","field.intensity":"Intensit\xE0, su 10","field.trigger":"Provocata da","field.quote":"Con le sue parole","field.habits":"Abitudini","priority.P0":"Urgente","priority.P1":"Normale","priority.P2":"Prima o poi","status.open":"Aperto","status.done":"Fatto","status.dropped":"Abbandonato","persona.heading":"La personalit\xE0 dell'assistente","persona.guidelines":"Regole di casa, da guidelines.json","profile.heading":"Su {name}","profile.none":"Ancora nulla. La revisione settimanale lo compila dalle conversazioni, oppure puoi farlo tu con la matita.","profile.no_person":"Keepsake non sa chi sei","profile.no_person_next":"Per avere ricordi privati e un profilo, il tuo account deve avere una persona. Un amministratore li collega in Impostazioni \u2192 Persone.","transfer.heading":"Esporta e importa","transfer.help":"Un'esportazione contiene i ricordi di casa e i tuoi. Un'importazione accetta testo, Markdown, CSV o JSON, e va a tutta la casa. Per tenerla per te, prima scegli \xABSolo per me\xBB sopra l'elenco.","transfer.help_person":"Un'esportazione contiene i ricordi di casa e quelli di {name}. Un'importazione accetta testo, Markdown, CSV o JSON, e sar\xE0 solo per {name}.","transfer.export":"Esporta","transfer.import":"Importa","transfer.importing":"Importazione\u2026","transfer.imported":"Importati: {imported}. Saltati: {skipped}.","transfer.too_large":"Quel file supera i 50 MB. Dividilo e importa le parti.","transfer.went_to":"Sono solo per {name}, tranne quelli che indicano un altro proprietario.","transfer.split":"Per tutta la casa: {shared}. Privati: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Non trovati in Impostazioni \u2192 Persone: {names}.","skipped.known":"Gi\xE0 noti","skipped.empty":"Senza testo","skipped.secret":"Con una password, un codice o un numero di carta","skipped.unknown_person":"Per una persona che qui non esiste","skipped.no_owner":"Privati, ma senza un unico proprietario","skipped.emotions_off":"Emozioni, che sono disattivate","skipped.emotion_needs_person":"Emozioni che non indicano una persona","decisions.admins_only":"Decidono gli amministratori","decisions.admins_only_next":"Puoi comunque chiedere un'automazione ad Assist. Poi un amministratore dovr\xE0 approvarla.","decisions.none":"Nulla in attesa","decisions.none_next":"Chiedi un'automazione ad Assist, come \xABAccendi la luce del portico al tramonto\xBB. Resta qui finch\xE9 non la approvi.","decisions.gone":"La proposta di quel link non \xE8 pi\xF9 conservata. Il registro delle decisioni dice com'\xE8 finita.","decisions.include_missing":"Le automazioni approvate possono partire solo quando Home Assistant carica il file di Keepsake. Ci pensa una riparazione.","decisions.open_repairs":"Apri Riparazioni","decisions.earlier":"Proposte precedenti","decisions.details":"Dettagli","decisions.asked_by":"Richiesta da {name}","decisions.decided_by":"Decisa da {name}","decisions.reason":"Perch\xE9","decisions.touches":"Riguarda","decisions.how_to_undo":"Per annullare","decisions.if_ignored":"Se non fai nulla","decisions.yaml":"Mostra lo YAML","decisions.yaml_before":"Mostra lo YAML di prima","decisions.approve":"Approva","decisions.decline":"Rifiuta","decisions.undo_help":"Tutto torna com'era prima dell'approvazione.","decisions.reopen":"Riproponi","proposal.pending":"In attesa","proposal.approved":"Approvata, non ancora attiva","proposal.applying":"In applicazione","proposal.applied":"Applicata","proposal.declined":"Rifiutata","proposal.expired":"Scaduta","proposal.failed":"Non riuscita","proposal.undoing":"In annullamento","proposal.undone":"Annullata","backtest.heading":"Provata sulla tua cronologia recente","backtest.run":"Sarebbe partita","backtest.by_hand":"Fatto a mano","audit.heading":"Registro delle decisioni","audit.none":"Ancora nulla nel registro","audit.none_next":"Qui viene annotata ogni proposta e decisione, con il suo autore.","event.proposed":"Proposta","event.approved":"Approvata","event.declined":"Rifiutata","event.expired":"Scaduta","event.applied":"Applicata","event.failed":"Non riuscita","event.undone":"Annullata","event.undo_failed":"Annullamento non riuscito","event.recovered":"Sistemata dopo un'interruzione","event.forgot":"Un ricordo \xE8 stato dimenticato","habits.heading":"Abitudini","habits.help":"Quando si ripetono le abitudini di casa. Scegline una per vederla da sola.","habits.map":"Abitudini per giorno e ora. Pi\xF9 spesso: {when}","habits.less":"Di rado","habits.more":"Spesso","habits.last_seen":"ultima volta: {day}","habits.fading":"In calo","habits.proposal":"Vedi l'automazione proposta","habits.none":"Ancora nessuna abitudine","habits.none_next":"Vivi come sempre. Per trovare un'abitudine servono circa tre settimane, e finora Keepsake ha visto un giorno.|Vivi come sempre. Per trovare un'abitudine servono circa tre settimane, e finora Keepsake ha visto {count} giorni.","rules.heading":"Comandi appresi","rules.help":"Vengono eseguiti subito, senza modello.","rules.uses":"usato una volta|usato {count} volte","rules.export":"Trasformalo in un'automazione","rules.exported":"Proposto come automazione. Un amministratore la approva in Decisioni.","rules.delete_this":"Elimina \xAB{name}\xBB","rules.delete_help":"Di questa frase si occuper\xE0 di nuovo il modello. Per fermare il comando solo per un po', disattivalo.","rules.none":"Ancora nessun comando appreso","rules.none_next":"Ci\xF2 che il modello fa tre volte allo stesso modo diventa un comando. Oppure insegnane uno: \xABQuando dico serata cinema, spegni le luci del soggiorno\xBB.","rules.on":"Attivato: \xAB{name}\xBB","rules.off":"Disattivato: \xAB{name}\xBB","rules.automated":"Lo esegue un'automazione","rules.delete_automation_help":"Questo comando ha un'automazione. In Decisioni verr\xE0 chiesto a un amministratore di rimuovere anche quella.","rules.deleted":"Eliminato: \xAB{name}\xBB","rules.removal_proposed":"L'automazione per \xAB{name}\xBB resta finch\xE9 un amministratore non ne approva la rimozione in Decisioni.","origin.learned":"Appreso","origin.taught":"Insegnato","origin.written":"Scritto a mano","usage.heading":"Risposte senza modello","usage.summary":"{without} richieste su {total}","usage.day":"{day}: {without_model} senza modello, {with_model} con il modello","usage.with":"Con il modello","usage.without":"Senza","usage.none":"Nessuna conversazione in questo periodo","usage.none_next":"Scegli Keepsake come agente di conversazione del tuo assistente, in Impostazioni \u2192 Assistenti vocali, e parlagli.","versions.heading":"Che cosa \xE8 cambiato, settimana per settimana","versions.version":"Versione {number}","versions.current":"Attuale","versions.no_changes":"Questa versione non ha cambiato nulla che tu possa vedere.","versions.undo":"Annulla queste modifiche","versions.restore":"Torna a questa versione","versions.restore_ask":"Tornare alla versione {number}?","versions.restore_help":"Si perdono tutte le modifiche successive a personalit\xE0, profili e osservazioni, comprese le tue. Anche questo si pu\xF2 annullare. Ci\xF2 che \xE8 stato dimenticato resta dimenticato.","versions.roll_back":"Ripristina","versions.restored":"Ripristinata la versione {number}.","versions.none":"Ancora nessuna revisione settimanale","versions.none_next":"Una volta alla settimana Keepsake riassume ci\xF2 che ha imparato. Torna allora per vedere ogni modifica e annullare quelle che non ti piacciono.","versions.undone":"Le modifiche della versione {number} sono annullate. Quelle successive restano.","file.soul.json":"Personalit\xE0","file.users.json":"Profilo","file.insights.json":"Osservazioni","file.banks":"Ricordi","why.turns":"Richieste recenti","why.heading":"Perch\xE9 questa risposta?","why.route":"Il percorso seguito","why.agent":"Ha risposto","why.tools":"Strumenti usati","why.tool_failed":"{name} (non riuscito)","why.recalled":"Ricordi richiamati","why.nothing_recalled":"Per questa risposta non ne \xE8 stato usato nessuno.","why.prompt":"Che cosa ha aggiunto Keepsake al prompt, parola per parola","why.no_prompt":"Nulla.","why.none":"Nessuna richiesta recente","why.none_next":"Di' qualcosa a Keepsake tramite Assist o Telegram, e qui vedrai come \xE8 arrivato alla risposta. L'elenco riparte da zero quando Keepsake si riavvia.","why.corrected":"Queste sono le parole di allora. Apri un ricordo corretto per vedere che cosa dice adesso.","route.answer":"S\xEC o no","route.rule":"Comando appreso","route.sentence":"Keepsake da solo","route.trigger":"Automazione","route.intent":"Home Assistant","route.model":"Il tuo agente","route.code":"Un codice di casa","route_help.answer":"Era la risposta a una domanda di Keepsake. Non \xE8 intervenuto nessun modello.","route_help.rule":"Corrispondeva a un comando appreso, quindi non \xE8 servito un modello.","route_help.sentence":"Keepsake l'ha capito da solo, quindi non \xE8 servito un modello.","route_help.trigger":"Una tua automazione \xE8 in ascolto di questa frase, quindi non \xE8 servito un modello.","route_help.intent":"Se n'\xE8 occupato Home Assistant con le sue frasi integrate, senza un modello.","route_help.model":"Non corrispondeva a nulla di pi\xF9 semplice, quindi \xE8 passata al tuo agente di conversazione.","route_help.code":"Riguardava un codice di casa, di cui Keepsake si occupa da solo. Nessun modello l'ha visto.","outcome.not_understood":"Non capita","outcome.failed":"Non riuscita","outcome_help.not_understood":"La richiesta non \xE8 stata capita, quindi non \xE8 stato fatto nulla. Prova con altre parole.","outcome_help.failed":"\xC8 arrivata fino a questo passaggio, che non ha potuto fare quanto richiesto.","reminders.none":"Nessun promemoria","reminders.none_next":"Di' ad Assist \xABRicordami di annaffiare le piante domani alle 9\xBB, o scegli Aggiungi.","reminders.add_heading":"Aggiungi un promemoria","reminders.text":"Che cosa ricordare","reminders.day":"Giorno","reminders.time":"Ora","reminders.repeat":"Ripeti","reminders.whom":"Per chi","reminders.me":"Per me","reminders.for_you":"Per te","reminders.for_household":"Per tutta la casa","reminders.for":"Per {name}","reminders.from":"da {name}","reminders.done":"Fatto","reminders.snooze":"Rimanda","reminders.cancel":"Annulla","reminders.ten_minutes":"10 minuti","reminders.an_hour":"Un'ora","reminders.a_day":"Un giorno","reminders.keep":"Indietro","reminders.after_done":"Fatto: {text}","reminders.after_snooze":"Rimandato: {text}","reminders.after_cancel":"Annullato: {text}","reminders.next":"Prossimo: {when}","reminder.delivered":"Inviato","reminder.held":"Non inviato: manca un canale privato","reminder.unconfirmed":"Potrebbe non essere arrivato","repeat.never":"Mai","repeat.daily":"Ogni giorno","repeat.weekdays":"Dal luned\xEC al venerd\xEC","repeat.weekly":"Ogni settimana","repeat.fortnightly":"Ogni due settimane","repeat.monthly":"Ogni mese","repeat.yearly":"Ogni anno","start.heading":"Primi passi","start.hide":"Nascondi","start.hidden":"\xABPrimi passi\xBB \xE8 nascosto.","start.done":"Fatto","start.to_do":"Ancora da fare","start.assist":"Assist collegato","start.assist_help":"Scegli Keepsake come agente di conversazione del tuo assistente vocale.","start.open_assist":"Apri Assistenti vocali","start.people":"Persone collegate","start.logins_help":"Questi account non appartengono ancora a una persona: {names}.","start.chats_help":"Indica nelle opzioni di Keepsake di chi sono queste chat di Telegram: {names}.","start.open_people":"Apri Persone","start.open_options":"Apri le impostazioni di Keepsake","start.channel":"Messaggi provati","start.channel_help":"Riepiloghi e avvisi vanno a: {names}.","start.notifications":"Notifiche di Home Assistant","start.test":"Invia un messaggio di prova","start.sent":"Un messaggio di prova \xE8 stato inviato a: {names}.","start.not_sent":"La prova non \xE8 arrivata a: {names}. Controlla in Impostazioni \u2192 Dispositivi e servizi, poi riprova.","start.search":"Ricerca pronta","start.try":"Prova a dire ad Assist","start.unreachable_help":"I promemoria privati non possono ancora raggiungere {names}. Accedi all'app di Home Assistant sul loro telefono, o collega la loro chat di Telegram nelle opzioni di Keepsake.","try.remember":"Ricorda che la chiave di scorta \xE8 in garage","try.ask":"Dov'\xE8 la chiave di scorta?","try.remind":"Ricordami di annaffiare le piante tra 10 minuti","try.history":"Cosa \xE8 successo oggi?","roles.heading":"Che cos'\xE8 ogni sensore","roles.help":"Keepsake d\xE0 avvisi diversi per un congelatore, una stanza o una porta esterna. Se ha indovinato male, correggilo qui.","roles.none":"Nessun sensore \xE8 ancora monitorato.","roles.search":"Cerca un sensore","roles.no_match_next":"Sono elencati solo i sensori che Keepsake monitora.","roles.guess":"{role} (ipotesi di Keepsake)","roles.decide":"Lascia decidere a Keepsake","roles.saved":"{name}: {role}","role.freezer":"Congelatore","role.fridge":"Frigorifero","role.pipe":"Tubi che possono gelare","role.room":"Temperatura ambiente","role.measurement":"Un'altra misura","role.battery":"Batteria","role.outside_door":"Porta esterna","role.inside_door":"Porta interna","role.cold_door":"Porta di frigo o congelatore","role.window":"Finestra","role.lock":"Serratura","role.motion":"Movimento","role.leak":"Perdita d'acqua","role.rain":"Pioggia","role.smoke":"Fumo","role.gas":"Gas","role.carbon_monoxide":"Monossido di carbonio","role.problem":"Guasto di un dispositivo","role.other":"Altro","role.alarm":"Allarme","role.door":"Porta","role.light":"Luce","role.activity":"Attivit\xE0","role.thermometer":"Termometro","cause.weekly_compile":"Revisione settimanale","cause.approval":"Una proposta approvata","cause.by_hand":"Modifica a mano","cause.first":"L'inizio"};var Q5={today:"Vandaag",yesterday:"Gisteren",tomorrow:"Morgen",moment:"{day}, {time}",times:"\xE9\xE9n keer|{count} keer",days:"{count} dagen",said:"{speaker}: {text}",quoted:"\u201C{text}\u201D",page:"{from}\u2013{to} van {total}",previous:"Vorige pagina",next:"Volgende pagina",all:"Alles",show:"Tonen",menu:"Zijbalk openen",loading:"Laden",retry:"Opnieuw proberen",cancel:"Annuleren",close:"Sluiten",save:"Opslaan",edit:"Bewerken",edit_this:"Bewerken: {name}",delete:"Verwijderen",private:"Priv\xE9",household:"Het hele huishouden",someone:"iemand",one_a_line:"{name} (\xE9\xE9n per regel)",sample:"Voorbeeldweek: de bewoners, hun notities en hun afgelopen dagen zijn verzonnen, om te laten zien wat het paneel doet.",undo:"Ongedaan maken",undone:"Ongedaan gemaakt.",show_all:"Alles tonen",show_less:"Minder tonen",draft_kept:"Nog niet opgeslagen. Open het formulier opnieuw om af te maken wat je schreef.",help:"Help","error.unauthorized":"Alleen een beheerder mag dit doen.","error.connection":"Home Assistant antwoordde niet. Controleer je verbinding en probeer het opnieuw.","error.starting":"Keepsake is nog niet gestart. Wacht even, of kijk onder Instellingen \u2192 Apparaten & diensten.","error.unknown":"Er ging iets mis. Probeer het opnieuw, en kijk onder Instellingen \u2192 Systeem \u2192 Logboeken als het blijft gebeuren.","tab.today":"Vandaag","tab.memory":"Geheugen","tab.decisions":"Beslissingen","tab.learning":"Leren","tab.why":"Waarom?","tab.reminders":"Herinneringen","today.waiting":"Er wacht een voorstel op je beslissing.|Er wachten {count} voorstellen op je beslissing.","today.review":"Bekijken","today.paused":"Keepsake staat op pauze. Het antwoordt als je iets zegt, en doet verder niets uit zichzelf.","today.resume":"Hervatten","today.pause":"Keepsake pauzeren","today.pause_help":"Houdt controles, overzichten en de weekevaluatie tegen. Veiligheidsmeldingen komen nog wel.","today.on_hold":"Gepauzeerd","today.findings":"Even naar kijken","today.not_checked":"Nog niet gecontroleerd","today.no_findings":"Alles is in orde","today.no_findings_next":"Een open deur, een bijna lege batterij of een stilgevallen apparaat zou je hier zien.","today.snooze":"Dag uitstellen","today.mute":"Nooit melden","today.mutes":"Gedempt","today.muted":"Tot je het terugdraait","today.muted_until":"Eindigt: {when}","today.unmute":"Weer melden","today.briefing":"Het laatste overzicht","today.briefing_not_kept":"De tekst staat hier niet, omdat die priv\xE9 was of omdat er sindsdien iets is vergeten.","today.no_briefing":"Nog geen overzicht","today.no_briefing_next":"Het vat elke avond de dag samen. Een beheerder kan de tijd kiezen in de opties van Keepsake.","today.next":"Binnenkort","today.search":"Zoeken op betekenis","today.downloading":"Downloaden: {done} van {total} MB","today.indexing":"Notities lezen: {done} van {total}","today.day_before":"Vorige dag","today.day_after":"Volgende dag","today.no_entries":"Hier staat niets","today.no_entries_next":"Gesprekken en veranderingen in huis verschijnen hier zodra ze gebeuren. Zeg iets tegen Assist, of bekijk een andere dag.","today.not_checked_next":"Keepsake heeft sinds de start nog niet het hele huis bekeken, en weet dus nog niet of alles in orde is.","today.snoozed":"Een dag uitgesteld: {name}","today.muted_now":"Gedempt: {name}","today.unmuted":"Niet meer gedempt: {name}","today.quiet":"Stille uren","today.no_quiet":"Geen","today.quiet_now":"De stille uren duren tot {end}. Meldingen die niet dringend zijn, wachten tot dan.","today.pick_day":"Kies een dag","encoder.ready":"Aan. Notities worden ook gevonden als je andere woorden gebruikt.","encoder.loading":"Wordt voorbereid. Tot dan wordt gezocht op de woorden die je gebruikt.","encoder.off":"Uit, dus er wordt gezocht op de woorden die je gebruikt. Zet het aan in de opties van Keepsake.","encoder.failed":"Werkt nu niet, dus er wordt gezocht op de woorden die je gebruikt. Onder Instellingen \u2192 Reparaties staat waarom.","written_by.model":"Verwoord door het model","written_by.template":"Geschreven zonder model","severity.info":"Ter info","severity.notice":"Melding","severity.warning":"Waarschuwing","severity.critical":"Dringend","job.briefing":"Avondoverzicht","job.prebriefing":"Controle van het huis","job.discovery":"Nieuwe apparaten zoeken","job.weekly_compile":"Weekevaluatie","job.weekly_report":"Weekverslag","job.digest":"Gesprekken samenvatten","job.morning_briefing":"Ochtendoverzicht","kind.event":"Huis","kind.interaction":"Gesprekken","kind.memory":"Notities","kind.error":"Problemen","memory.heading":"Wat Keepsake onthoudt","memory.search":"Notities zoeken","memory.search_hint":"Zoek in je eigen woorden","memory.whose":"Wie het ziet","memory.mine_and_shared":"Van mij en gedeeld","memory.mine":"Priv\xE9 voor mij","memory.private_to":"Priv\xE9 voor {name}","memory.someone_elses":"Deze zijn priv\xE9 voor {name}. Je ziet ze omdat je beheerder bent.","memory.kind":"Soort","memory.add":"Toevoegen","memory.add_heading":"Notitie toevoegen","memory.edit_heading":"Deze notitie verbeteren","memory.edit_help":"De oude tekst blijft in de geschiedenis staan.","memory.edit_owner_help":"De oude tekst blijft in de geschiedenis staan. Als je wijzigt wie het ziet, geldt dat ook voor elke eerdere tekst.","memory.text":"Wat moet Keepsake onthouden?","memory.until":"Geldig tot (optioneel)","memory.none":"Nog niets onthouden","memory.none_next":"Zeg tegen Assist \u201COnthoud dat de reservesleutel in de schuur ligt\u201D, of kies Toevoegen.","memory.no_match":"Niets gevonden","memory.no_match_next":"Probeer andere woorden, of verruim de filters.","memory.source":"Komt van","memory.sources":"Gemaakt uit","memory.earlier":"Eerdere teksten","memory.when":"Wanneer","memory.inferred":"Afgeleid","memory.inferred_help":"Niemand heeft dit zo gezegd. Bewerk of vergeet het als het niet klopt.","memory.repeated":"Opnieuw gezegd","memory.faded":"Vervaagd","memory.vital":"Cruciaal","memory.vital_help":"Cruciaal: de assistent denkt er altijd aan, zoals bij een allergie","saved.marked":"Opgeslagen.","memory.faded_help":"Het blijft buiten gesprekken tot het weer ter sprake komt.","memory.expires":"Geldig tot","memory.expired":"Verlopen","memory.tags":"Tags","memory.forget":"Vergeten","memory.forget_ask":"Dit voorgoed vergeten?","memory.forget_help":"De eerdere teksten, de woorden waar het vandaan komt en alles wat ervan is gemaakt, worden ook gewist. Dit kan niet ongedaan worden gemaakt.","memory.forget_done":"Vergeten.","memory.share":"Delen","memory.share_ask":"Dit met het huishouden delen?","memory.share_help":"Iedereen in huis ziet het, en het kan hardop of in een groepschat worden gezegd.","memory.share_done":"Gedeeld met het huishouden.","memory.corrected":"Sindsdien verbeterd","saved.created":"Onthouden.","saved.reinforced":"Dat wist Keepsake al.","saved.replaced":"Verbeterd.","saved.moved":"Wie het ziet, is gewijzigd.","saved.unchanged":"Er is niets gewijzigd.","bank.facts":"Feit","bank.preferences":"Voorkeur","bank.goals":"Doel","bank.experience":"Ervaring","bank.emotions":"Gevoel","bank.sessions":"Samenvatting van een dag","bank.history":"Gesprek","bank.versions":"Wijziging aan Keepsake","banks.facts":"Feiten","banks.preferences":"Voorkeuren","banks.goals":"Doelen","banks.experience":"Ervaring","banks.emotions":"Gevoelens","banks.sessions":"Dagen","banks.history":"Gesprekken","banks.versions":"Wijzigingen","source.action":"Een actie","source.assist":"Assist","source.satellite":"Spraak","source.phone":"Telefoon","source.telegram":"Telegram","source.conversation":"Gesprek","source.panel":"Dit paneel","source.import":"Een import","source.by_hand":"Zelf geschreven","source.sample":"Voorbeeld","source.caretaker":"Controle van het huis","source.weekly_compile":"Weekevaluatie","source.todo":"De takenlijst","source.procedure":"Een taak die lukte","source.talk":"Opgepikt in een gesprek","source.digest":"De gesprekken van de dag","source.settings":"De opties van Keepsake","source.file":"Een geheugenbestand","source.permear":"PERMEAR","field.name":"Naam","field.mission":"Missie","field.tone":"Toon","field.values":"Waarden","field.behavior_rules":"Gedragsregels","field.response_style":"Antwoordstijl","field.interests":"Interesses","field.observed_patterns":"Patronen","field.detected_patterns":"Patronen","field.pending_items":"Open punten","field.automation_suggestions":"Suggesties","field.priority":"Prioriteit","field.status":"Status","field.due":"Uiterlijk","field.progress":"Voortgang","field.problem":"Probleem","field.solution":"Oplossing","field.root_cause":"Oorzaak","field.applies_to":"Geldt voor","field.feeling":"Gevoel","field.intensity":"Sterkte, van 10","field.trigger":"Aanleiding","field.quote":"In eigen woorden","field.habits":"Gewoonten","priority.P0":"Dringend","priority.P1":"Normaal","priority.P2":"Ooit","status.open":"Open","status.done":"Klaar","status.dropped":"Opgegeven","persona.heading":"De persona van de assistent","persona.guidelines":"Huisregels, uit guidelines.json","profile.heading":"Over {name}","profile.none":"Nog niets. De weekevaluatie vult dit in op basis van gesprekken, of doe het zelf met het potlood.","profile.no_person":"Keepsake weet niet wie je bent","profile.no_person_next":"Voor priv\xE9notities en een profiel moet je login bij een persoon horen. Een beheerder koppelt die onder Instellingen \u2192 Personen.","transfer.heading":"Exporteren en importeren","transfer.help":"Een export bevat de notities van het huishouden en die van jou. Een import mag tekst, Markdown, CSV of JSON zijn, en gaat naar het hele huishouden. Wil je het voor jezelf houden, kies dan eerst \u201CPriv\xE9 voor mij\u201D boven de lijst.","transfer.help_person":"Een export bevat de notities van het huishouden en die van {name}. Een import mag tekst, Markdown, CSV of JSON zijn, en wordt priv\xE9 voor {name}.","transfer.export":"Exporteren","transfer.import":"Importeren","transfer.importing":"Importeren\u2026","transfer.imported":"{imported} ge\xEFmporteerd, {skipped} overgeslagen.","transfer.too_large":"Dat bestand is groter dan 50 MB. Splits het, en importeer de delen.","transfer.went_to":"Ze zijn priv\xE9 voor {name}, behalve als er een andere eigenaar bij staat.","transfer.split":"Voor het huishouden: {shared}. Priv\xE9: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Niet gevonden onder Instellingen \u2192 Personen: {names}.","skipped.known":"Al bekend","skipped.empty":"Zonder tekst","skipped.secret":"Met een wachtwoord, code of kaartnummer","skipped.unknown_person":"Voor een persoon die hier niet bestaat","skipped.no_owner":"Priv\xE9, maar zonder \xE9\xE9n eigenaar","skipped.emotions_off":"Gevoelens, en die staan uit","skipped.emotion_needs_person":"Gevoelens zonder persoon","decisions.admins_only":"Beheerders beslissen","decisions.admins_only_next":"Je kunt Assist wel om een automatisering vragen. Een beheerder krijgt dan het verzoek die goed te keuren.","decisions.none":"Er wacht niets","decisions.none_next":"Vraag Assist om een automatisering, zoals \u201CDoe de buitenlamp aan bij zonsondergang\u201D. Die wacht hier tot je haar goedkeurt.","decisions.gone":"Het voorstel uit die link wordt niet meer bewaard. In het logboek van beslissingen staat wat ermee is gebeurd.","decisions.include_missing":"Goedgekeurde automatiseringen werken pas als Home Assistant het bestand van Keepsake laadt. Een reparatie regelt dat voor je.","decisions.open_repairs":"Reparaties openen","decisions.earlier":"Eerdere voorstellen","decisions.details":"Details","decisions.asked_by":"Gevraagd door {name}","decisions.decided_by":"Beslist door {name}","decisions.reason":"Waarom","decisions.touches":"Betreft","decisions.how_to_undo":"Terugdraaien","decisions.if_ignored":"Als je niets doet","decisions.yaml":"YAML tonen","decisions.yaml_before":"Vorige YAML tonen","decisions.approve":"Goedkeuren","decisions.decline":"Afwijzen","decisions.undo_help":"Alles wordt weer zoals het was voordat dit werd goedgekeurd.","decisions.reopen":"Opnieuw voorstellen","proposal.pending":"Wacht","proposal.approved":"Goedgekeurd, nog niet actief","proposal.applying":"Wordt toegepast","proposal.applied":"Toegepast","proposal.declined":"Afgewezen","proposal.expired":"Verlopen","proposal.failed":"Mislukt","proposal.undoing":"Wordt teruggedraaid","proposal.undone":"Teruggedraaid","backtest.heading":"Getest op je recente geschiedenis","backtest.run":"Zou zijn uitgevoerd","backtest.by_hand":"Zelf gedaan","audit.heading":"Logboek van beslissingen","audit.none":"Nog niets vastgelegd","audit.none_next":"Elk voorstel en elke beslissing komt hier te staan, met de naam erbij.","event.proposed":"Voorgesteld","event.approved":"Goedgekeurd","event.declined":"Afgewezen","event.expired":"Verlopen","event.applied":"Toegepast","event.failed":"Mislukt","event.undone":"Teruggedraaid","event.undo_failed":"Terugdraaien mislukt","event.recovered":"Afgehandeld na een onderbreking","event.forgot":"Een notitie is vergeten","habits.heading":"Gewoonten","habits.help":"Wanneer de gewoonten van het huishouden vallen. Kies er een om alleen die te zien.","habits.map":"Gewoonten per weekdag en uur. Het vaakst: {when}","habits.less":"Zelden","habits.more":"Vaak","habits.last_seen":"het laatst: {day}","habits.fading":"Vervaagt","habits.proposal":"Voorgestelde automatisering bekijken","habits.none":"Nog geen gewoonten gevonden","habits.none_next":"Leef gewoon zoals altijd. Een gewoonte vinden duurt ongeveer drie weken, en Keepsake heeft tot nu toe \xE9\xE9n dag gezien.|Leef gewoon zoals altijd. Een gewoonte vinden duurt ongeveer drie weken, en Keepsake heeft tot nu toe {count} dagen gezien.","rules.heading":"Geleerde opdrachten","rules.help":"Deze worden meteen uitgevoerd, zonder model.","rules.uses":"\xE9\xE9n keer gebruikt|{count} keer gebruikt","rules.export":"Maak er een automatisering van","rules.exported":"Voorgesteld als automatisering. Een beheerder keurt die goed onder Beslissingen.","rules.delete_this":"\u201C{name}\u201D verwijderen","rules.delete_help":"Het model handelt deze zin dan weer af. Wil je de opdracht maar even stoppen, zet haar dan uit.","rules.none":"Nog geen opdrachten geleerd","rules.none_next":"Wat het model drie keer op dezelfde manier doet, wordt een opdracht. Of leer er zelf een aan: \u201CAls ik filmtijd zeg, doe dan de lampen in de woonkamer uit\u201D.","rules.on":"Aangezet: \u201C{name}\u201D","rules.off":"Uitgezet: \u201C{name}\u201D","rules.automated":"Een automatisering voert dit uit","rules.delete_automation_help":"Deze opdracht heeft een automatisering. Een beheerder krijgt onder Beslissingen het verzoek die ook te verwijderen.","rules.deleted":"Verwijderd: \u201C{name}\u201D","rules.removal_proposed":"De automatisering voor \u201C{name}\u201D blijft tot een beheerder het verwijderen goedkeurt onder Beslissingen.","origin.learned":"Geleerd","origin.taught":"Aangeleerd","origin.written":"Zelf geschreven","usage.heading":"Beantwoord zonder model","usage.summary":"{without} van {total} verzoeken","usage.day":"{day}: {without_model} zonder model, {with_model} met model","usage.with":"Met model","usage.without":"Zonder","usage.none":"Geen gesprekken in deze periode","usage.none_next":"Kies Keepsake als gespreksagent van je assistent, onder Instellingen \u2192 Spraakassistenten, en praat ermee.","versions.heading":"Wat er per week veranderde","versions.version":"Versie {number}","versions.current":"Huidig","versions.no_changes":"Deze versie veranderde niets wat jij kunt zien.","versions.undo":"Wijzigingen terugdraaien","versions.restore":"Terug naar deze versie","versions.restore_ask":"Terug naar versie {number}?","versions.restore_help":"Elke latere wijziging aan de persona, profielen en inzichten verdwijnt, ook je eigen bewerkingen. Ook dit kun je ongedaan maken. Wat vergeten is, blijft vergeten.","versions.roll_back":"Teruggaan","versions.restored":"Terug bij versie {number}.","versions.none":"Nog geen weekevaluatie","versions.none_next":"Eens per week vat Keepsake samen wat het heeft geleerd. Kom dan terug om elke wijziging te zien, en terug te draaien wat je niet bevalt.","versions.undone":"De wijzigingen van versie {number} zijn teruggedraaid. Latere blijven staan.","file.soul.json":"Persona","file.users.json":"Profiel","file.insights.json":"Inzichten","file.banks":"Notities","why.turns":"Recente verzoeken","why.heading":"Waarom dit antwoord?","why.route":"De gevolgde route","why.agent":"Beantwoord door","why.tools":"Gebruikte hulpmiddelen","why.tool_failed":"{name} (mislukt)","why.recalled":"Opgehaalde notities","why.nothing_recalled":"Voor dit antwoord zijn er geen gebruikt.","why.prompt":"Wat Keepsake precies aan de prompt toevoegde","why.no_prompt":"Niets.","why.none":"Geen recente verzoeken","why.none_next":"Zeg iets tegen Keepsake via Assist of Telegram, en zie hier hoe het aan zijn antwoord kwam. Deze lijst begint opnieuw als Keepsake herstart.","why.corrected":"Dit zijn de woorden zoals ze toen waren. Open een verbeterde notitie om te zien wat er nu staat.","route.answer":"Ja of nee","route.rule":"Geleerde opdracht","route.sentence":"Keepsake zelf","route.trigger":"Automatisering","route.intent":"Home Assistant","route.model":"Je agent","route.code":"Een code van het huis","route_help.answer":"Dit was het antwoord op een vraag van Keepsake. Er kwam geen model aan te pas.","route_help.rule":"Er paste een geleerde opdracht, dus er was geen model nodig.","route_help.sentence":"Keepsake begreep dit zelf, dus er was geen model nodig.","route_help.trigger":"Een van je automatiseringen luistert naar deze zin, dus er was geen model nodig.","route_help.intent":"Home Assistant handelde dit af met zijn ingebouwde zinnen, zonder model.","route_help.model":"Er paste niets eenvoudigers, dus het ging naar je gespreksagent.","route_help.code":"Dit ging over een code van het huis, en dat handelt Keepsake zelf af. Geen model heeft het gezien.","outcome.not_understood":"Niet begrepen","outcome.failed":"Niet gelukt","outcome_help.not_understood":"Dit is niet begrepen, dus er is niets gedaan. Probeer andere woorden.","outcome_help.failed":"Het kwam tot deze stap, die niet kon doen wat er was gevraagd.","reminders.none":"Geen herinneringen","reminders.none_next":"Zeg tegen Assist \u201CHerinner me morgen om 9 uur aan de planten\u201D, of kies Toevoegen.","reminders.add_heading":"Herinnering toevoegen","reminders.text":"Waaraan","reminders.day":"Dag","reminders.time":"Tijd","reminders.repeat":"Herhalen","reminders.whom":"Voor wie","reminders.me":"Mij","reminders.for_you":"Voor jou","reminders.for_household":"Voor het huishouden","reminders.for":"Voor {name}","reminders.from":"van {name}","reminders.done":"Gedaan","reminders.snooze":"Uitstellen","reminders.cancel":"Annuleren","reminders.ten_minutes":"10 minuten","reminders.an_hour":"Een uur","reminders.a_day":"Een dag","reminders.keep":"Terug","reminders.after_done":"Gedaan: {text}","reminders.after_snooze":"Uitgesteld: {text}","reminders.after_cancel":"Geannuleerd: {text}","reminders.next":"Volgende: {when}","reminder.delivered":"Verstuurd","reminder.held":"Het is tijd, maar priv\xE9 versturen kan niet","reminder.unconfirmed":"Misschien niet aangekomen","repeat.never":"Nooit","repeat.daily":"Elke dag","repeat.weekdays":"Maandag t/m vrijdag","repeat.weekly":"Elke week","repeat.fortnightly":"Elke twee weken","repeat.monthly":"Elke maand","repeat.yearly":"Elk jaar","start.heading":"Aan de slag","start.hide":"Verbergen","start.hidden":"\u201CAan de slag\u201D is verborgen.","start.done":"Klaar","start.to_do":"Nog te doen","start.assist":"Assist verbonden","start.assist_help":"Kies Keepsake als gespreksagent van je spraakassistent.","start.open_assist":"Spraakassistenten openen","start.people":"Personen gekoppeld","start.logins_help":"Deze logins horen nog bij geen persoon: {names}.","start.chats_help":"Geef in de opties van Keepsake aan van wie deze Telegram-chats zijn: {names}.","start.open_people":"Personen openen","start.open_options":"Keepsake-instellingen openen","start.channel":"Berichten getest","start.channel_help":"Overzichten en meldingen gaan naar: {names}.","start.notifications":"de meldingen van Home Assistant","start.test":"Testbericht sturen","start.sent":"Er is een testbericht gestuurd naar: {names}.","start.not_sent":"De test kwam niet aan bij: {names}. Controleer dat onder Instellingen \u2192 Apparaten & diensten, en probeer het opnieuw.","start.search":"Zoeken gereed","start.try":"Zeg eens tegen Assist","start.unreachable_help":"Priv\xE9herinneringen kunnen {names} nog niet bereiken. Log op hun telefoon in bij de Home Assistant-app, of koppel hun Telegram-chat in de opties van Keepsake.","try.remember":"Onthoud dat de reservesleutel in de schuur ligt","try.ask":"Waar ligt de reservesleutel?","try.remind":"Herinner me over 10 minuten aan de planten","try.history":"Wat is er vandaag gebeurd?","roles.heading":"Wat elke sensor is","roles.help":"Keepsake waarschuwt bij een vriezer voor andere dingen dan bij een kamer of een buitendeur. Verbeter het hier als het verkeerd heeft geraden.","roles.none":"Er wordt nog geen sensor bewaakt.","roles.search":"Sensor zoeken","roles.no_match_next":"Alleen de sensoren die Keepsake bewaakt, staan in de lijst.","roles.guess":"{role} (geraden door Keepsake)","roles.decide":"Keepsake laten kiezen","roles.saved":"{name}: {role}","role.freezer":"Vriezer","role.fridge":"Koelkast","role.pipe":"Leidingen die kunnen bevriezen","role.room":"Kamertemperatuur","role.measurement":"Een andere meting","role.battery":"Batterij","role.outside_door":"Buitendeur","role.inside_door":"Binnendeur","role.cold_door":"Deur van koelkast of vriezer","role.window":"Raam","role.lock":"Slot","role.motion":"Beweging","role.leak":"Waterlek","role.rain":"Regen","role.smoke":"Rook","role.gas":"Gas","role.carbon_monoxide":"Koolmonoxide","role.problem":"Storing van een apparaat","role.other":"Iets anders","role.alarm":"Alarm","role.door":"Deur","role.light":"Lamp","role.activity":"Activiteit","role.thermometer":"Thermometer","cause.weekly_compile":"Weekevaluatie","cause.approval":"Een goedgekeurd voorstel","cause.by_hand":"Met de hand bewerkt","cause.first":"Het begin"};var J5={today:"Dzi\u015B",yesterday:"Wczoraj",tomorrow:"Jutro",moment:"{day}, {time}",times:"raz|{count} razy|{count} razy",days:"{count} dni",said:"{speaker}: {text}",quoted:"\u201E{text}\u201D",page:"{from}\u2013{to} z {total}",previous:"Poprzednia strona",next:"Nast\u0119pna strona",all:"Wszystko",show:"Poka\u017C",menu:"Otw\xF3rz pasek boczny",loading:"Wczytywanie",retry:"Spr\xF3buj ponownie",cancel:"Anuluj",close:"Zamknij",save:"Zapisz",edit:"Edytuj",edit_this:"Edytuj: {name}",delete:"Usu\u0144",private:"Prywatne",household:"Wszyscy domownicy",someone:"kto\u015B",one_a_line:"{name} (po jednym w wierszu)",sample:"Przyk\u0142adowy tydzie\u0144: domownicy, ich wspomnienia i minione dni s\u0105 zmy\u015Blone, \u017Ceby pokaza\u0107, co robi panel.",undo:"Cofnij",undone:"Cofni\u0119to.",show_all:"Poka\u017C wszystko",show_less:"Poka\u017C mniej",draft_kept:"Jeszcze nie zapisano. Otw\xF3rz formularz ponownie, \u017Ceby doko\u0144czy\u0107.",help:"Pomoc","error.unauthorized":"To mo\u017Ce zrobi\u0107 tylko administrator.","error.connection":"Home Assistant nie odpowiedzia\u0142. Sprawd\u017A po\u0142\u0105czenie i spr\xF3buj ponownie.","error.starting":"Keepsake jeszcze si\u0119 nie uruchomi\u0142. Poczekaj chwil\u0119 albo zajrzyj w Ustawienia \u2192 Urz\u0105dzenia oraz us\u0142ugi.","error.unknown":"Co\u015B posz\u0142o nie tak. Spr\xF3buj ponownie, a je\u015Bli to si\u0119 powtarza, zajrzyj w Ustawienia \u2192 System \u2192 Logi.","tab.today":"Dzi\u015B","tab.memory":"Pami\u0119\u0107","tab.decisions":"Decyzje","tab.learning":"Nauka","tab.why":"Czemu?","tab.reminders":"Przypomnienia","today.waiting":"Propozycja czeka na twoj\u0105 decyzj\u0119.|{count} propozycje czekaj\u0105 na twoj\u0105 decyzj\u0119.|{count} propozycji czeka na twoj\u0105 decyzj\u0119.","today.review":"Przejrzyj","today.paused":"Keepsake jest wstrzymany. Odpowiada, gdy do niego m\xF3wisz, ale sam niczego nie robi.","today.resume":"Wzn\xF3w","today.pause":"Wstrzymaj Keepsake","today.pause_help":"Wstrzymuje kontrole, podsumowania i przegl\u0105d tygodnia. Alerty bezpiecze\u0144stwa nadal przychodz\u0105.","today.on_hold":"Wstrzymano","today.findings":"Warto sprawdzi\u0107","today.not_checked":"Jeszcze nie sprawdzono","today.no_findings":"Wszystko w porz\u0105dku","today.no_findings_next":"Tu pojawi\u0105 si\u0119 otwarte drzwi, s\u0142aba bateria albo milcz\u0105ce urz\u0105dzenie.","today.snooze":"Od\u0142\xF3\u017C na dzie\u0144","today.mute":"Nigdy nie m\xF3w","today.mutes":"Wyciszone","today.muted":"Do odwo\u0142ania","today.muted_until":"Koniec: {when}","today.unmute":"Przywr\xF3\u0107","today.briefing":"Ostatnie podsumowanie","today.briefing_not_kept":"Jego tre\u015Bci tu nie ma, bo by\u0142a prywatna albo co\u015B od tej pory zapomniano.","today.no_briefing":"Nie ma jeszcze podsumowania","today.no_briefing_next":"Co wiecz\xF3r podsumowuje dzie\u0144. Administrator mo\u017Ce wybra\u0107 godzin\u0119 w opcjach Keepsake.","today.next":"Wkr\xF3tce","today.search":"Wyszukiwanie wed\u0142ug znaczenia","today.downloading":"Pobieranie: {done} z {total} MB","today.indexing":"Czytanie wspomnie\u0144: {done} z {total}","today.day_before":"Poprzedni dzie\u0144","today.day_after":"Nast\u0119pny dzie\u0144","today.no_entries":"Nic tu nie ma","today.no_entries_next":"Rozmowy i zmiany w domu pojawiaj\u0105 si\u0119 tu na bie\u017C\u0105co. Powiedz co\u015B do Assist albo wybierz inny dzie\u0144.","today.not_checked_next":"Od uruchomienia Keepsake nie sprawdzi\u0142 jeszcze ca\u0142ego domu, wi\u0119c nie wie, czy wszystko jest w porz\u0105dku.","today.snoozed":"Od\u0142o\u017Cono na dzie\u0144: {name}","today.muted_now":"Wyciszono: {name}","today.unmuted":"Cofni\u0119to wyciszenie: {name}","today.quiet":"Godziny ciszy","today.no_quiet":"Brak","today.quiet_now":"Godziny ciszy trwaj\u0105 do {end}. Niepilne alerty czekaj\u0105 do tej pory.","today.pick_day":"Wybierz dzie\u0144","encoder.ready":"W\u0142\u0105czone. Wspomnienia s\u0105 znajdowane, nawet gdy u\u017Cyjesz innych s\u0142\xF3w.","encoder.loading":"Trwa przygotowanie. Do tego czasu licz\u0105 si\u0119 s\u0142owa, kt\xF3rych u\u017Cywasz.","encoder.off":"Wy\u0142\u0105czone, wi\u0119c licz\u0105 si\u0119 s\u0142owa, kt\xF3rych u\u017Cywasz. W\u0142\u0105cz je w opcjach Keepsake.","encoder.failed":"Chwilowo nie dzia\u0142a, wi\u0119c licz\u0105 si\u0119 s\u0142owa, kt\xF3rych u\u017Cywasz. Przyczyn\u0119 znajdziesz w Ustawienia \u2192 Naprawy.","written_by.model":"Napisane przez model","written_by.template":"Napisane bez modelu","severity.info":"Informacja","severity.notice":"Uwaga","severity.warning":"Ostrze\u017Cenie","severity.critical":"Pilne","job.briefing":"Wieczorne podsumowanie","job.prebriefing":"Kontrola domu","job.discovery":"Szukanie nowych urz\u0105dze\u0144","job.weekly_compile":"Przegl\u0105d tygodnia","job.weekly_report":"Raport tygodniowy","job.digest":"Streszczenie rozm\xF3w","job.morning_briefing":"Poranne podsumowanie","kind.event":"Dom","kind.interaction":"Rozmowy","kind.memory":"Notatki","kind.error":"Problemy","memory.heading":"Co pami\u0119ta Keepsake","memory.search":"Szukaj wspomnie\u0144","memory.search_hint":"Szukaj w\u0142asnymi s\u0142owami","memory.whose":"Kto to widzi","memory.mine_and_shared":"Moje i wsp\xF3lne","memory.mine":"Tylko moje","memory.private_to":"Prywatne: {name}","memory.someone_elses":"Te wspomnienia s\u0105 prywatne ({name}). Widzisz je, bo jeste\u015B administratorem.","memory.kind":"Rodzaj","memory.add":"Dodaj","memory.add_heading":"Dodaj wspomnienie","memory.edit_heading":"Popraw to wspomnienie","memory.edit_help":"Stara tre\u015B\u0107 zostanie w historii.","memory.edit_owner_help":"Stara tre\u015B\u0107 zostanie w historii. Je\u015Bli zmienisz, kto je widzi, dotyczy to te\u017C ka\u017Cdej wcze\u015Bniejszej tre\u015Bci.","memory.text":"Co zapami\u0119ta\u0107","memory.until":"Aktualne do (opcjonalnie)","memory.none":"Jeszcze nic nie zapami\u0119tano","memory.none_next":"Powiedz do Assist \u201EZapami\u0119taj, \u017Ce zapasowy klucz jest w szopie\u201D albo wybierz Dodaj.","memory.no_match":"Nic nie znaleziono","memory.no_match_next":"U\u017Cyj innych s\u0142\xF3w albo poszerz filtry.","memory.source":"\u0179r\xF3d\u0142o","memory.sources":"Powsta\u0142o z","memory.earlier":"Wcze\u015Bniejsze tre\u015Bci","memory.when":"Kiedy","memory.inferred":"Domys\u0142","memory.inferred_help":"Nikt nie powiedzia\u0142 tego wprost. Je\u015Bli to nieprawda, popraw to lub zapomnij.","memory.repeated":"Powt\xF3rzone","memory.faded":"Wyblak\u0142e","memory.vital":"Kluczowe","memory.vital_help":"Kluczowe: asystent zawsze o tym pami\u0119ta, jak o alergii","saved.marked":"Zapisano.","memory.faded_help":"Jest pomijane w rozmowach, dop\xF3ki temat nie wr\xF3ci.","memory.expires":"Aktualne do","memory.expired":"Wygas\u0142o","memory.tags":"Tagi","memory.forget":"Zapomnij","memory.forget_ask":"Zapomnie\u0107 to na zawsze?","memory.forget_help":"Znikn\u0105 te\u017C wcze\u015Bniejsze tre\u015Bci, s\u0142owa, z kt\xF3rych pochodzi, i wszystko, co z niego powsta\u0142o. Tego nie da si\u0119 cofn\u0105\u0107.","memory.forget_done":"Zapomniane.","memory.share":"Udost\u0119pnij","memory.share_ask":"Udost\u0119pni\u0107 to domownikom?","memory.share_help":"Zobacz\u0105 to wszyscy w domu i mo\u017Ce to pa\u015B\u0107 na g\u0142os lub na czacie grupowym.","memory.share_done":"Udost\u0119pniono domownikom.","memory.corrected":"P\xF3\u017Aniej poprawione","saved.created":"Zapami\u0119tano.","saved.reinforced":"Keepsake ju\u017C to wiedzia\u0142.","saved.replaced":"Poprawiono.","saved.moved":"Zmieniono, kto to widzi.","saved.unchanged":"Nic si\u0119 nie zmieni\u0142o.","bank.facts":"Fakt","bank.preferences":"Preferencja","bank.goals":"Cel","bank.experience":"Do\u015Bwiadczenie","bank.emotions":"Uczucie","bank.sessions":"Streszczenie dnia","bank.history":"Rozmowa","bank.versions":"Zmiana w Keepsake","banks.facts":"Fakty","banks.preferences":"Preferencje","banks.goals":"Cele","banks.experience":"Do\u015Bwiadczenia","banks.emotions":"Uczucia","banks.sessions":"Dni","banks.history":"Rozmowy","banks.versions":"Zmiany","source.action":"Akcja","source.assist":"Assist","source.satellite":"G\u0142os","source.phone":"Telefon","source.telegram":"Telegram","source.conversation":"Rozmowa","source.panel":"Ten panel","source.import":"Import","source.by_hand":"Wpisane r\u0119cznie","source.sample":"Przyk\u0142ad","source.caretaker":"Kontrola domu","source.weekly_compile":"Przegl\u0105d tygodnia","source.todo":"Lista zada\u0144","source.procedure":"Udane zadanie","source.talk":"Wychwycone w rozmowie","source.digest":"Rozmowy z danego dnia","source.settings":"Opcje Keepsake","source.file":"Plik pami\u0119ci","source.permear":"PERMEAR","field.name":"Imi\u0119","field.mission":"Misja","field.tone":"Ton","field.values":"Warto\u015Bci","field.behavior_rules":"Zasady zachowania","field.response_style":"Lubi odpowiedzi","field.interests":"Zainteresowania","field.observed_patterns":"Wzorce","field.detected_patterns":"Wzorce","field.pending_items":"Otwarte sprawy","field.automation_suggestions":"Sugestie","field.priority":"Priorytet","field.status":"Status","field.due":"Termin","field.progress":"Post\u0119py","field.problem":"Problem","field.solution":"Rozwi\u0105zanie","field.root_cause":"Przyczyna","field.applies_to":"Dotyczy","field.feeling":"Uczucie","field.intensity":"Si\u0142a, do 10","field.trigger":"Pow\xF3d","field.quote":"W\u0142asnymi s\u0142owami","field.habits":"Nawyki","priority.P0":"Pilny","priority.P1":"Zwyk\u0142y","priority.P2":"Kiedy\u015B","status.open":"Otwarty","status.done":"Osi\u0105gni\u0119ty","status.dropped":"Porzucony","persona.heading":"Osobowo\u015B\u0107 asystenta","persona.guidelines":"Zasady domu z guidelines.json","profile.heading":"Profil: {name}","profile.none":"Na razie pusto. Przegl\u0105d tygodnia uzupe\u0142nia to na podstawie rozm\xF3w. Mo\u017Cesz te\u017C u\u017Cy\u0107 o\u0142\xF3wka.","profile.no_person":"Keepsake nie wie, kim jeste\u015B","profile.no_person_next":"Prywatne wspomnienia i profil wymagaj\u0105 osoby przypisanej do twojego konta. Administrator \u0142\u0105czy je w Ustawienia \u2192 Osoby.","transfer.heading":"Eksport i import","transfer.help":"Eksport zawiera wspomnienia wsp\xF3lne i twoje w\u0142asne. Import przyjmuje tekst, Markdown, CSV lub JSON i trafia do wszystkich domownik\xF3w. \u017Beby zachowa\u0107 go dla siebie, najpierw wybierz \u201ETylko moje\u201D nad list\u0105.","transfer.help_person":"Eksport zawiera wspomnienia wsp\xF3lne i te, kt\xF3re ma {name}. Import przyjmuje tekst, Markdown, CSV lub JSON i zobaczy go tylko {name}.","transfer.export":"Eksportuj","transfer.import":"Importuj","transfer.importing":"Importowanie\u2026","transfer.imported":"Zaimportowano: {imported}, pomini\u0119to: {skipped}.","transfer.too_large":"Ten plik ma ponad 50 MB. Podziel go i zaimportuj w cz\u0119\u015Bciach.","transfer.went_to":"Widzi je tylko {name}, poza tymi, kt\xF3re wskazuj\u0105 innego w\u0142a\u015Bciciela.","transfer.split":"Wsp\xF3lne: {shared}. Prywatne: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"Nie znaleziono w Ustawienia \u2192 Osoby: {names}.","skipped.known":"Ju\u017C znane","skipped.empty":"Bez tekstu","skipped.secret":"Z has\u0142em, kodem lub numerem karty","skipped.unknown_person":"Dla osoby, kt\xF3rej tu nie ma","skipped.no_owner":"Prywatne, ale bez jednego w\u0142a\u015Bciciela","skipped.emotions_off":"Uczucia, kt\xF3re s\u0105 wy\u0142\u0105czone","skipped.emotion_needs_person":"Uczucia bez wskazanej osoby","decisions.admins_only":"Decyduj\u0105 administratorzy","decisions.admins_only_next":"Nadal mo\u017Cesz poprosi\u0107 Assist o automatyzacj\u0119. Administrator dostanie wtedy pro\u015Bb\u0119 o jej zatwierdzenie.","decisions.none":"Nic nie czeka","decisions.none_next":"Popro\u015B Assist o automatyzacj\u0119, na przyk\u0142ad \u201EW\u0142\u0105czaj \u015Bwiat\u0142o na ganku o zachodzie s\u0142o\u0144ca\u201D. Poczeka tu na twoje zatwierdzenie.","decisions.gone":"Propozycja z tego linku nie jest ju\u017C przechowywana. Rejestr decyzji m\xF3wi, co si\u0119 z ni\u0105 sta\u0142o.","decisions.include_missing":"Zatwierdzone automatyzacje zadzia\u0142aj\u0105 dopiero, gdy Home Assistant wczyta plik Keepsake. Naprawa ustawi to za ciebie.","decisions.open_repairs":"Otw\xF3rz Naprawy","decisions.earlier":"Wcze\u015Bniejsze propozycje","decisions.details":"Szczeg\xF3\u0142y","decisions.asked_by":"Prosi: {name}","decisions.decided_by":"Decyzja: {name}","decisions.reason":"Dlaczego","decisions.touches":"Dotyczy","decisions.how_to_undo":"Jak cofn\u0105\u0107","decisions.if_ignored":"Je\u015Bli nic nie zrobisz","decisions.yaml":"Poka\u017C YAML","decisions.yaml_before":"Poka\u017C poprzedni YAML","decisions.approve":"Zatwierd\u017A","decisions.decline":"Odrzu\u0107","decisions.undo_help":"Wszystko wr\xF3ci do stanu sprzed zatwierdzenia.","decisions.reopen":"Zaproponuj ponownie","proposal.pending":"Czeka","proposal.approved":"Zatwierdzona, jeszcze nie dzia\u0142a","proposal.applying":"Wprowadzana","proposal.applied":"Wprowadzona","proposal.declined":"Odrzucona","proposal.expired":"Wygas\u0142a","proposal.failed":"Nieudana","proposal.undoing":"Cofana","proposal.undone":"Cofni\u0119ta","backtest.heading":"Pr\xF3ba na niedawnej historii","backtest.run":"Uruchomi\u0142aby si\u0119","backtest.by_hand":"Zrobione r\u0119cznie","audit.heading":"Rejestr decyzji","audit.none":"Jeszcze nic nie zapisano","audit.none_next":"Tu zapisywana jest ka\u017Cda propozycja i decyzja, wraz z autorem.","event.proposed":"Zaproponowano","event.approved":"Zatwierdzono","event.declined":"Odrzucono","event.expired":"Wygas\u0142o","event.applied":"Wprowadzono","event.failed":"Nie uda\u0142o si\u0119","event.undone":"Cofni\u0119to","event.undo_failed":"Nie uda\u0142o si\u0119 cofn\u0105\u0107","event.recovered":"Rozstrzygni\u0119to po przerwie","event.forgot":"Zapomniano wspomnienie","habits.heading":"Nawyki","habits.help":"Kiedy przypadaj\u0105 domowe nawyki. Wybierz jeden, \u017Ceby zobaczy\u0107 go osobno.","habits.map":"Nawyki wed\u0142ug dnia tygodnia i godziny. Najcz\u0119\u015Bciej: {when}","habits.less":"Rzadko","habits.more":"Cz\u0119sto","habits.last_seen":"ostatnio: {day}","habits.fading":"Zanika","habits.proposal":"Zobacz proponowan\u0105 automatyzacj\u0119","habits.none":"Nie znaleziono jeszcze nawyk\xF3w","habits.none_next":"Po prostu \u017Cyj jak zwykle. Znalezienie nawyku trwa oko\u0142o trzech tygodni, a Keepsake widzia\u0142 dot\u0105d jeden dzie\u0144.|Po prostu \u017Cyj jak zwykle. Znalezienie nawyku trwa oko\u0142o trzech tygodni, a Keepsake widzia\u0142 dot\u0105d {count} dni.|Po prostu \u017Cyj jak zwykle. Znalezienie nawyku trwa oko\u0142o trzech tygodni, a Keepsake widzia\u0142 dot\u0105d {count} dni.","rules.heading":"Wyuczone polecenia","rules.help":"S\u0105 wykonywane od razu, bez modelu.","rules.uses":"u\u017Cyte raz|u\u017Cyte {count} razy|u\u017Cyte {count} razy","rules.export":"Zamie\u0144 w automatyzacj\u0119","rules.exported":"Zaproponowano jako automatyzacj\u0119. Administrator zatwierdza j\u0105 w Decyzjach.","rules.delete_this":"Usu\u0144 \u201E{name}\u201D","rules.delete_help":"Te s\u0142owa zn\xF3w obs\u0142u\u017Cy model. \u017Beby wstrzyma\u0107 polecenie tylko na jaki\u015B czas, wy\u0142\u0105cz je.","rules.none":"Nie ma jeszcze wyuczonych polece\u0144","rules.none_next":"To, co model zrobi trzy razy tak samo, staje si\u0119 poleceniem. Mo\u017Cesz te\u017C go nauczy\u0107: \u201EKiedy powiem seans, zga\u015B \u015Bwiat\u0142o w salonie\u201D.","rules.on":"W\u0142\u0105czono: \u201E{name}\u201D","rules.off":"Wy\u0142\u0105czono: \u201E{name}\u201D","rules.automated":"Wykonuje je automatyzacja","rules.delete_automation_help":"To polecenie ma automatyzacj\u0119. Administrator dostanie w Decyzjach pro\u015Bb\u0119 o usuni\u0119cie tak\u017Ce jej.","rules.deleted":"Usuni\u0119to: \u201E{name}\u201D","rules.removal_proposed":"Automatyzacja dla \u201E{name}\u201D zostaje, dop\xF3ki administrator nie zatwierdzi jej usuni\u0119cia w Decyzjach.","origin.learned":"Wyuczone","origin.taught":"Podyktowane","origin.written":"Wpisane r\u0119cznie","usage.heading":"Odpowiedzi bez modelu","usage.summary":"{without} z {total} pr\xF3\u015Bb","usage.day":"{day}: {without_model} bez modelu, {with_model} z modelem","usage.with":"Z modelem","usage.without":"Bez","usage.none":"Brak rozm\xF3w w tym czasie","usage.none_next":"Ustaw Keepsake jako agenta konwersacji w Ustawienia \u2192 Asystenci g\u0142osowi i porozmawiaj z nim.","versions.heading":"Co si\u0119 zmienia\u0142o, tydzie\u0144 po tygodniu","versions.version":"Wersja {number}","versions.current":"Bie\u017C\u0105ca","versions.no_changes":"Ta wersja nie zmieni\u0142a niczego, co mo\u017Cesz zobaczy\u0107.","versions.undo":"Cofnij te zmiany","versions.restore":"Wr\xF3\u0107 do tej wersji","versions.restore_ask":"Wr\xF3ci\u0107 do wersji {number}?","versions.restore_help":"Znikn\u0105 wszystkie p\xF3\u017Aniejsze zmiany osobowo\u015Bci, profili i wniosk\xF3w, tak\u017Ce twoje w\u0142asne. To te\u017C mo\u017Cna cofn\u0105\u0107. Co zapomniano, pozostaje zapomniane.","versions.roll_back":"Wr\xF3\u0107","versions.restored":"Przywr\xF3cono wersj\u0119 {number}.","versions.none":"Nie by\u0142o jeszcze przegl\u0105du tygodnia","versions.none_next":"Raz w tygodniu Keepsake podsumowuje, czego si\u0119 nauczy\u0142. Wr\xF3\u0107 wtedy, \u017Ceby zobaczy\u0107 ka\u017Cd\u0105 zmian\u0119 i cofn\u0105\u0107 te, kt\xF3rych nie chcesz.","versions.undone":"Zmiany z wersji {number} cofni\u0119to. P\xF3\u017Aniejsze zostaj\u0105.","file.soul.json":"Osobowo\u015B\u0107","file.users.json":"Profil","file.insights.json":"Wnioski","file.banks":"Wspomnienia","why.turns":"Ostatnie pro\u015Bby","why.heading":"Sk\u0105d ta odpowied\u017A?","why.route":"Jak\u0105 drog\u0105 posz\u0142a","why.agent":"Kto odpowiedzia\u0142","why.tools":"U\u017Cyte narz\u0119dzia","why.tool_failed":"{name} (niepowodzenie)","why.recalled":"Przywo\u0142ane wspomnienia","why.nothing_recalled":"W tej odpowiedzi nie u\u017Cyto \u017Cadnych.","why.prompt":"Co dok\u0142adnie Keepsake doda\u0142 do promptu","why.no_prompt":"Nic.","why.none":"Brak ostatnich pr\xF3\u015Bb","why.none_next":"Powiedz co\u015B do Keepsake przez Assist lub Telegram i zobacz tutaj, jak doszed\u0142 do odpowiedzi. Po ponownym uruchomieniu Keepsake lista zaczyna si\u0119 od nowa.","why.corrected":"To \xF3wczesna tre\u015B\u0107. Otw\xF3rz poprawione wspomnienie, \u017Ceby zobaczy\u0107 obecn\u0105.","route.answer":"Tak lub nie","route.rule":"Wyuczone polecenie","route.sentence":"Sam Keepsake","route.trigger":"Automatyzacja","route.intent":"Home Assistant","route.model":"Tw\xF3j agent","route.code":"Domowy kod","route_help.answer":"To by\u0142a odpowied\u017A na pytanie Keepsake. Model nie bra\u0142 w tym udzia\u0142u.","route_help.rule":"Pasowa\u0142o wyuczone polecenie, wi\u0119c model nie by\u0142 potrzebny.","route_help.sentence":"Keepsake zrozumia\u0142 to sam, wi\u0119c model nie by\u0142 potrzebny.","route_help.trigger":"Na to zdanie czeka jedna z twoich automatyzacji, wi\u0119c model nie by\u0142 potrzebny.","route_help.intent":"Home Assistant obs\u0142u\u017Cy\u0142 to wbudowanymi zdaniami, bez modelu.","route_help.model":"Nic prostszego nie pasowa\u0142o, wi\u0119c trafi\u0142o to do twojego agenta konwersacji.","route_help.code":"Chodzi\u0142o o domowy kod, a tym Keepsake zajmuje si\u0119 sam. \u017Baden model tego nie widzia\u0142.","outcome.not_understood":"Nie zrozumiano","outcome.failed":"Nie uda\u0142o si\u0119","outcome_help.not_understood":"Tego nie zrozumiano, wi\u0119c nic nie zosta\u0142o zrobione. Spr\xF3buj innymi s\u0142owami.","outcome_help.failed":"Pro\u015Bba dosz\u0142a do tego kroku, kt\xF3ry nie zdo\u0142a\u0142 jej wykona\u0107.","reminders.none":"Brak przypomnie\u0144","reminders.none_next":"Powiedz do Assist \u201EPrzypomnij mi jutro o 9 rano, \u017Ceby podla\u0107 kwiaty\u201D albo wybierz Dodaj.","reminders.add_heading":"Dodaj przypomnienie","reminders.text":"O czym przypomnie\u0107","reminders.day":"Dzie\u0144","reminders.time":"Godzina","reminders.repeat":"Powtarzaj","reminders.whom":"Dla kogo","reminders.me":"Dla mnie","reminders.for_you":"Dla ciebie","reminders.for_household":"Dla domownik\xF3w","reminders.for":"Dla: {name}","reminders.from":"od: {name}","reminders.done":"Zrobione","reminders.snooze":"Od\u0142\xF3\u017C","reminders.cancel":"Anuluj","reminders.ten_minutes":"10 minut","reminders.an_hour":"Godzina","reminders.a_day":"Dzie\u0144","reminders.keep":"Wr\xF3\u0107","reminders.after_done":"Zrobione: {text}","reminders.after_snooze":"Od\u0142o\u017Cono: {text}","reminders.after_cancel":"Anulowano: {text}","reminders.next":"Nast\u0119pne: {when}","reminder.delivered":"Wys\u0142ane","reminder.held":"Ju\u017C pora, ale nie ma jak wys\u0142a\u0107 prywatnie","reminder.unconfirmed":"Mog\u0142o nie dotrze\u0107","repeat.never":"Nigdy","repeat.daily":"Codziennie","repeat.weekdays":"Od poniedzia\u0142ku do pi\u0105tku","repeat.weekly":"Co tydzie\u0144","repeat.fortnightly":"Co dwa tygodnie","repeat.monthly":"Co miesi\u0105c","repeat.yearly":"Co roku","start.heading":"Pierwsze kroki","start.hide":"Ukryj","start.hidden":"\u201EPierwsze kroki\u201D zosta\u0142y ukryte.","start.done":"Gotowe","start.to_do":"Do zrobienia","start.assist":"Assist po\u0142\u0105czony","start.assist_help":"Wybierz Keepsake jako agenta konwersacji swojego asystenta g\u0142osowego.","start.open_assist":"Otw\xF3rz Asystent\xF3w g\u0142osowych","start.people":"Osoby po\u0142\u0105czone","start.logins_help":"Te konta nie nale\u017C\u0105 jeszcze do \u017Cadnej osoby: {names}.","start.chats_help":"Wska\u017C w opcjach Keepsake, czyje s\u0105 te czaty Telegram: {names}.","start.open_people":"Otw\xF3rz Osoby","start.open_options":"Otw\xF3rz ustawienia Keepsake","start.channel":"Wiadomo\u015Bci sprawdzone","start.channel_help":"Podsumowania i alerty trafiaj\u0105 tutaj: {names}.","start.notifications":"powiadomienia Home Assistanta","start.test":"Wy\u015Blij wiadomo\u015B\u0107 testow\u0105","start.sent":"Wiadomo\u015B\u0107 testowa trafi\u0142a tutaj: {names}.","start.not_sent":"Test nie dotar\u0142 tutaj: {names}. Sprawd\u017A to w Ustawienia \u2192 Urz\u0105dzenia oraz us\u0142ugi i spr\xF3buj ponownie.","start.search":"Wyszukiwanie gotowe","start.try":"Spr\xF3buj powiedzie\u0107 do Assist","start.unreachable_help":"Prywatne przypomnienia nie mog\u0105 jeszcze dotrze\u0107 do tych os\xF3b: {names}. Zaloguj si\u0119 w aplikacji Home Assistant na ich telefonie albo po\u0142\u0105cz ich czat Telegram w opcjach Keepsake.","try.remember":"Zapami\u0119taj, \u017Ce zapasowy klucz jest w szopie","try.ask":"Gdzie jest zapasowy klucz?","try.remind":"Przypomnij mi za 10 minut, \u017Ceby podla\u0107 kwiaty","try.history":"Co si\u0119 dzi\u015B dzia\u0142o?","roles.heading":"Czym jest ka\u017Cdy czujnik","roles.help":"Keepsake ostrzega przed czym innym dla zamra\u017Carki, pokoju i drzwi zewn\u0119trznych. Popraw tutaj, je\u015Bli \u017Ale zgad\u0142.","roles.none":"\u017Baden czujnik nie jest jeszcze obserwowany.","roles.search":"Znajd\u017A czujnik","roles.no_match_next":"Na li\u015Bcie s\u0105 tylko czujniki, kt\xF3re Keepsake obserwuje.","roles.guess":"{role} (domys\u0142 Keepsake)","roles.decide":"Niech zdecyduje Keepsake","roles.saved":"{name}: {role}","role.freezer":"Zamra\u017Carka","role.fridge":"Lod\xF3wka","role.pipe":"Rury, kt\xF3re mog\u0105 zamarzn\u0105\u0107","role.room":"Temperatura w pokoju","role.measurement":"Inny pomiar","role.battery":"Bateria","role.outside_door":"Drzwi zewn\u0119trzne","role.inside_door":"Drzwi wewn\u0119trzne","role.cold_door":"Drzwi lod\xF3wki lub zamra\u017Carki","role.window":"Okno","role.lock":"Zamek","role.motion":"Ruch","role.leak":"Wyciek wody","role.rain":"Deszcz","role.smoke":"Dym","role.gas":"Gaz","role.carbon_monoxide":"Tlenek w\u0119gla","role.problem":"Usterka urz\u0105dzenia","role.other":"Co\u015B innego","role.alarm":"Alarm","role.door":"Drzwi","role.light":"\u015Awiat\u0142o","role.activity":"Aktywno\u015B\u0107","role.thermometer":"Termometr","cause.weekly_compile":"Przegl\u0105d tygodnia","cause.approval":"Zatwierdzona propozycja","cause.by_hand":"Zmiana r\u0119czna","cause.first":"Pocz\u0105tek"};var Y5={today:"Hoje",yesterday:"Ontem",tomorrow:"Amanh\xE3",moment:"{day}, {time}",times:"uma vez|{count} vezes",days:"{count} dias",said:"{speaker}: {text}",quoted:"\u201C{text}\u201D",page:"{from}\u2013{to} de {total}",previous:"P\xE1gina anterior",next:"Pr\xF3xima p\xE1gina",all:"Tudo",show:"Mostrar",menu:"Abrir a barra lateral",loading:"Carregando",retry:"Tentar de novo",cancel:"Cancelar",close:"Fechar",save:"Salvar",edit:"Editar",edit_this:"Editar: {name}",delete:"Excluir",private:"Particular",household:"A casa toda",someone:"algu\xE9m",one_a_line:"{name} (um por linha)",sample:"Semana de exemplo: os moradores, as lembran\xE7as e os dias passados s\xE3o inventados, para mostrar o que o painel faz.",undo:"Desfazer",undone:"Desfeito.",show_all:"Mostrar tudo",show_less:"Mostrar menos",draft_kept:"Ainda n\xE3o foi salvo. Abra o formul\xE1rio de novo para terminar o que escreveu.",help:"Ajuda","error.unauthorized":"S\xF3 um administrador pode fazer isso.","error.connection":"O Home Assistant n\xE3o respondeu. Verifique a conex\xE3o e tente de novo.","error.starting":"O Keepsake ainda n\xE3o iniciou. Aguarde um pouco ou veja em Configura\xE7\xF5es \u2192 Dispositivos e servi\xE7os.","error.unknown":"Algo deu errado. Tente de novo e, se continuar, veja em Configura\xE7\xF5es \u2192 Sistema \u2192 Registros.","tab.today":"Hoje","tab.memory":"Mem\xF3ria","tab.decisions":"Decis\xF5es","tab.learning":"Aprendizado","tab.why":"Por qu\xEA?","tab.reminders":"Lembretes","today.waiting":"Uma proposta aguarda sua decis\xE3o.|{count} propostas aguardam sua decis\xE3o.","today.review":"Revisar","today.paused":"O Keepsake est\xE1 pausado. Ele responde quando voc\xEA fala com ele, mas n\xE3o faz mais nada por conta pr\xF3pria.","today.resume":"Retomar","today.pause":"Pausar o Keepsake","today.pause_help":"Suspende verifica\xE7\xF5es, resumos e a revis\xE3o semanal. Os alertas de seguran\xE7a continuam.","today.on_hold":"Pausado","today.findings":"Vale conferir","today.not_checked":"Ainda n\xE3o verificado","today.no_findings":"Est\xE1 tudo bem","today.no_findings_next":"Uma porta aberta, uma bateria fraca ou um dispositivo mudo apareceria aqui.","today.snooze":"Adiar um dia","today.mute":"Nunca avisar","today.mutes":"Silenciados","today.muted":"At\xE9 voc\xEA desfazer","today.muted_until":"Termina: {when}","today.unmute":"Reativar","today.briefing":"O \xFAltimo resumo","today.briefing_not_kept":"O texto n\xE3o fica guardado aqui, porque era particular ou algo foi esquecido depois.","today.no_briefing":"Ainda n\xE3o h\xE1 resumo","today.no_briefing_next":"Ele resume o dia toda noite. Um administrador pode escolher o hor\xE1rio nas op\xE7\xF5es do Keepsake.","today.next":"A seguir","today.search":"Busca por significado","today.downloading":"Baixando: {done} de {total} MB","today.indexing":"Lendo as lembran\xE7as: {done} de {total}","today.day_before":"Dia anterior","today.day_after":"Dia seguinte","today.no_entries":"Nada por aqui","today.no_entries_next":"Conversas e mudan\xE7as pela casa aparecem aqui na hora. Diga algo ao Assist ou veja outro dia.","today.not_checked_next":"O Keepsake ainda n\xE3o verificou a casa toda desde que iniciou, ent\xE3o n\xE3o sabe dizer se est\xE1 tudo bem.","today.snoozed":"Adiado por um dia: {name}","today.muted_now":"Silenciado: {name}","today.unmuted":"Reativado: {name}","today.quiet":"Hor\xE1rio de sil\xEAncio","today.no_quiet":"Nenhum","today.quiet_now":"O hor\xE1rio de sil\xEAncio vai at\xE9 {end}. Os alertas que n\xE3o s\xE3o urgentes esperam at\xE9 l\xE1.","today.pick_day":"Escolher um dia","encoder.ready":"Ligada. As lembran\xE7as s\xE3o encontradas mesmo com outras palavras.","encoder.loading":"Em prepara\xE7\xE3o. At\xE9 l\xE1, a busca usa as palavras que voc\xEA digitar.","encoder.off":"Desligada, ent\xE3o a busca usa as palavras que voc\xEA digitar. Ligue-a nas op\xE7\xF5es do Keepsake.","encoder.failed":"N\xE3o est\xE1 funcionando agora, ent\xE3o a busca usa as palavras que voc\xEA digitar. Veja o motivo em Configura\xE7\xF5es \u2192 Reparos.","written_by.model":"Redigido pelo modelo","written_by.template":"Escrito sem modelo","severity.info":"Para sua informa\xE7\xE3o","severity.notice":"Aviso","severity.warning":"Alerta","severity.critical":"Urgente","job.briefing":"Resumo da noite","job.prebriefing":"Verifica\xE7\xE3o da casa","job.discovery":"Procurar novos dispositivos","job.weekly_compile":"Revis\xE3o semanal","job.weekly_report":"Relat\xF3rio semanal","job.digest":"Resumir as conversas","job.morning_briefing":"Resumo da manh\xE3","kind.event":"Casa","kind.interaction":"Conversas","kind.memory":"Anota\xE7\xF5es","kind.error":"Problemas","memory.heading":"O que o Keepsake lembra","memory.search":"Buscar lembran\xE7as","memory.search_hint":"Busque com suas palavras","memory.whose":"Quem v\xEA","memory.mine_and_shared":"Minhas e da casa","memory.mine":"S\xF3 minhas","memory.private_to":"S\xF3 de {name}","memory.someone_elses":"Estas s\xE3o particulares de {name}. Voc\xEA as v\xEA porque administra a casa.","memory.kind":"Tipo","memory.add":"Adicionar","memory.add_heading":"Adicionar uma lembran\xE7a","memory.edit_heading":"Corrigir esta lembran\xE7a","memory.edit_help":"O texto antigo fica no hist\xF3rico.","memory.edit_owner_help":"O texto antigo fica no hist\xF3rico. Se voc\xEA mudar quem v\xEA, isso vale tamb\xE9m para todos os textos anteriores.","memory.text":"O que lembrar","memory.until":"Vale at\xE9 (opcional)","memory.none":"Nenhuma lembran\xE7a ainda","memory.none_next":"Diga ao Assist \u201CLembre que a chave reserva fica no galp\xE3o\u201D ou escolha Adicionar.","memory.no_match":"Nada encontrado","memory.no_match_next":"Tente outras palavras ou amplie os filtros.","memory.source":"Origem","memory.sources":"Feita a partir de","memory.earlier":"Vers\xF5es anteriores","memory.when":"Quando","memory.inferred":"Deduzida","memory.inferred_help":"Ningu\xE9m disse isso diretamente. Edite ou esque\xE7a se estiver errada.","memory.repeated":"Repetida","memory.faded":"Esmaecida","memory.vital":"Vital","memory.vital_help":"Vital: o assistente sempre leva em conta, como uma alergia","saved.marked":"Salva.","memory.faded_help":"Fica fora das conversas at\xE9 ser mencionada de novo.","memory.expires":"Vale at\xE9","memory.expired":"Vencida","memory.tags":"Etiquetas","memory.forget":"Esquecer","memory.forget_ask":"Esquecer para sempre?","memory.forget_help":"As vers\xF5es anteriores, a fala de onde veio e tudo o que foi feito a partir dela tamb\xE9m s\xE3o apagados. N\xE3o d\xE1 para desfazer.","memory.forget_done":"Esquecida.","memory.share":"Compartilhar","memory.share_ask":"Compartilhar com a casa toda?","memory.share_help":"Todos em casa v\xE3o v\xEA-la, e ela pode ser dita em voz alta ou em um grupo.","memory.share_done":"Compartilhada com a casa toda.","memory.corrected":"Corrigida depois","saved.created":"Guardada.","saved.reinforced":"O Keepsake j\xE1 sabia disso.","saved.replaced":"Corrigida.","saved.moved":"Quem v\xEA foi alterado.","saved.unchanged":"Nada foi alterado.","bank.facts":"Fato","bank.preferences":"Prefer\xEAncia","bank.goals":"Meta","bank.experience":"Experi\xEAncia","bank.emotions":"Sentimento","bank.sessions":"Resumo de um dia","bank.history":"Conversa","bank.versions":"Mudan\xE7a no Keepsake","banks.facts":"Fatos","banks.preferences":"Prefer\xEAncias","banks.goals":"Metas","banks.experience":"Experi\xEAncias","banks.emotions":"Sentimentos","banks.sessions":"Dias","banks.history":"Conversas","banks.versions":"Mudan\xE7as","source.action":"Uma a\xE7\xE3o","source.assist":"Assist","source.satellite":"Voz","source.phone":"Celular","source.telegram":"Telegram","source.conversation":"Conversa","source.panel":"Este painel","source.import":"Uma importa\xE7\xE3o","source.by_hand":"Escrita \xE0 m\xE3o","source.sample":"Exemplo","source.caretaker":"Verifica\xE7\xE3o da casa","source.weekly_compile":"Revis\xE3o semanal","source.todo":"A lista de tarefas","source.procedure":"Uma tarefa que deu certo","source.talk":"Percebida em conversa","source.digest":"As conversas do dia","source.settings":"As op\xE7\xF5es do Keepsake","source.file":"Um arquivo de mem\xF3ria","source.permear":"PERMEAR","field.name":"Nome","field.mission":"Miss\xE3o","field.tone":"Tom","field.values":"Valores","field.behavior_rules":"Regras de conduta","field.response_style":"Estilo das respostas","field.interests":"Interesses","field.observed_patterns":"Padr\xF5es","field.detected_patterns":"Padr\xF5es","field.pending_items":"Pend\xEAncias","field.automation_suggestions":"Sugest\xF5es","field.priority":"Prioridade","field.status":"Situa\xE7\xE3o","field.due":"Prazo","field.progress":"Andamento","field.problem":"Problema","field.solution":"Solu\xE7\xE3o","field.root_cause":"Causa","field.applies_to":"Vale para","field.feeling":"Sentimento","field.intensity":"Intensidade, at\xE9 10","field.trigger":"Provocado por","field.quote":"Nas palavras de quem disse","field.habits":"H\xE1bitos","priority.P0":"Urgente","priority.P1":"Normal","priority.P2":"Algum dia","status.open":"Em aberto","status.done":"Conclu\xEDda","status.dropped":"Abandonada","persona.heading":"A personalidade do assistente","persona.guidelines":"Regras da casa, de guidelines.json","profile.heading":"Sobre {name}","profile.none":"Nada ainda. A revis\xE3o semanal preenche isto a partir das conversas, ou voc\xEA pode usar o l\xE1pis.","profile.no_person":"O Keepsake n\xE3o sabe quem voc\xEA \xE9","profile.no_person_next":"Para ter lembran\xE7as particulares e um perfil, seu login precisa de uma pessoa. Um administrador faz o v\xEDnculo em Configura\xE7\xF5es \u2192 Pessoas.","transfer.heading":"Exportar e importar","transfer.help":"A exporta\xE7\xE3o traz as lembran\xE7as da casa e as suas. A importa\xE7\xE3o aceita texto, Markdown, CSV ou JSON, e vai para toda a casa. Para que seja s\xF3 sua, escolha antes \u201CS\xF3 minhas\u201D acima da lista.","transfer.help_person":"A exporta\xE7\xE3o traz as lembran\xE7as da casa e as de {name}. A importa\xE7\xE3o aceita texto, Markdown, CSV ou JSON, e ser\xE1 s\xF3 de {name}.","transfer.export":"Exportar","transfer.import":"Importar","transfer.importing":"Importando\u2026","transfer.imported":"Importadas: {imported}. Puladas: {skipped}.","transfer.too_large":"O arquivo passa de 50 MB. Divida-o e importe as partes.","transfer.went_to":"Elas s\xE3o s\xF3 de {name}, menos as que indicam outro dono.","transfer.split":"Para a casa: {shared}. Privadas: {owned}.","transfer.reason":"{reason}: {count}.","transfer.unknown_people":"N\xE3o constam em Configura\xE7\xF5es \u2192 Pessoas: {names}.","skipped.known":"J\xE1 conhecidas","skipped.empty":"Sem texto","skipped.secret":"Com senha, c\xF3digo ou n\xFAmero de cart\xE3o","skipped.unknown_person":"De uma pessoa que n\xE3o existe aqui","skipped.no_owner":"Privadas, mas sem um \xFAnico dono","skipped.emotions_off":"Sentimentos, que est\xE3o desativados","skipped.emotion_needs_person":"Sentimentos que n\xE3o indicam a pessoa","decisions.admins_only":"Quem decide s\xE3o os administradores","decisions.admins_only_next":"Voc\xEA ainda pode pedir uma automa\xE7\xE3o ao Assist. Um administrador \xE9 ent\xE3o chamado para aprovar.","decisions.none":"Nada aguardando","decisions.none_next":"Pe\xE7a uma automa\xE7\xE3o ao Assist, como \u201CAcenda a luz da varanda ao p\xF4r do sol\u201D. Ela espera aqui at\xE9 voc\xEA aprovar.","decisions.gone":"A proposta desse link n\xE3o est\xE1 mais guardada. O registro de decis\xF5es diz o que houve com ela.","decisions.include_missing":"As automa\xE7\xF5es aprovadas s\xF3 funcionam depois que o Home Assistant carregar o arquivo do Keepsake. Um Reparo faz isso por voc\xEA.","decisions.open_repairs":"Abrir Reparos","decisions.earlier":"Propostas anteriores","decisions.details":"Detalhes","decisions.asked_by":"Pedida por {name}","decisions.decided_by":"Decidida por {name}","decisions.reason":"Por qu\xEA","decisions.touches":"Afeta","decisions.how_to_undo":"Para desfazer","decisions.if_ignored":"Se voc\xEA n\xE3o fizer nada","decisions.yaml":"Mostrar o YAML","decisions.yaml_before":"Mostrar o YAML anterior","decisions.approve":"Aprovar","decisions.decline":"Recusar","decisions.undo_help":"Tudo volta a ser como era antes da aprova\xE7\xE3o.","decisions.reopen":"Propor de novo","proposal.pending":"Aguardando","proposal.approved":"Aprovada, ainda inativa","proposal.applying":"Sendo aplicada","proposal.applied":"Aplicada","proposal.declined":"Recusada","proposal.expired":"Expirada","proposal.failed":"Falhou","proposal.undoing":"Sendo desfeita","proposal.undone":"Desfeita","backtest.heading":"Testada no seu hist\xF3rico recente","backtest.run":"Teria funcionado","backtest.by_hand":"Feito \xE0 m\xE3o","audit.heading":"Registro de decis\xF5es","audit.none":"Nada registrado ainda","audit.none_next":"Cada proposta e decis\xE3o \xE9 anotada aqui, com quem a fez.","event.proposed":"Proposta","event.approved":"Aprovada","event.declined":"Recusada","event.expired":"Expirada","event.applied":"Aplicada","event.failed":"Falhou","event.undone":"Desfeita","event.undo_failed":"N\xE3o foi poss\xEDvel desfazer","event.recovered":"Resolvida ap\xF3s uma interrup\xE7\xE3o","event.forgot":"Uma lembran\xE7a foi esquecida","habits.heading":"H\xE1bitos","habits.help":"Quando os h\xE1bitos da casa acontecem. Escolha um para v\xEA-lo sozinho.","habits.map":"H\xE1bitos por dia da semana e hora. Mais frequente: {when}","habits.less":"Raro","habits.more":"Frequente","habits.last_seen":"\xFAltima vez em {day}","habits.fading":"Sumindo","habits.proposal":"Ver a automa\xE7\xE3o proposta","habits.none":"Nenhum h\xE1bito encontrado ainda","habits.none_next":"\xC9 s\xF3 viver como sempre. Encontrar um h\xE1bito leva umas tr\xEAs semanas, e o Keepsake viu um dia at\xE9 agora.|\xC9 s\xF3 viver como sempre. Encontrar um h\xE1bito leva umas tr\xEAs semanas, e o Keepsake viu {count} dias at\xE9 agora.","rules.heading":"Comandos aprendidos","rules.help":"Estes s\xE3o executados na hora, sem modelo.","rules.uses":"usado uma vez|usado {count} vezes","rules.export":"Transformar em automa\xE7\xE3o","rules.exported":"Proposto como automa\xE7\xE3o. Um administrador aprova em Decis\xF5es.","rules.delete_this":"Excluir \u201C{name}\u201D","rules.delete_help":"O modelo voltar\xE1 a cuidar desta frase. Para parar s\xF3 por um tempo, desligue o comando.","rules.none":"Nenhum comando aprendido ainda","rules.none_next":"O que o modelo faz do mesmo jeito tr\xEAs vezes vira um comando. Ou ensine um: \u201CQuando eu disser hora do filme, diminua a luz da sala\u201D.","rules.on":"Ativado: \u201C{name}\u201D","rules.off":"Desativado: \u201C{name}\u201D","rules.automated":"Executado por uma automa\xE7\xE3o","rules.delete_automation_help":"Este comando tem uma automa\xE7\xE3o. Um administrador ser\xE1 consultado, em Decis\xF5es, para remov\xEA-la tamb\xE9m.","rules.deleted":"Exclu\xEDdo: \u201C{name}\u201D","rules.removal_proposed":"A automa\xE7\xE3o de \u201C{name}\u201D continua at\xE9 um administrador aprovar a remo\xE7\xE3o em Decis\xF5es.","origin.learned":"Aprendido","origin.taught":"Ensinado","origin.written":"Escrito \xE0 m\xE3o","usage.heading":"Respostas sem modelo","usage.summary":"{without} de {total} pedidos","usage.day":"{day}: {without_model} sem modelo, {with_model} com modelo","usage.with":"Com modelo","usage.without":"Sem modelo","usage.none":"Nenhuma conversa neste per\xEDodo","usage.none_next":"Escolha o Keepsake como agente de conversa em Configura\xE7\xF5es \u2192 Assistentes de voz e fale com ele.","versions.heading":"O que mudou, semana a semana","versions.version":"Vers\xE3o {number}","versions.current":"Atual","versions.no_changes":"Esta vers\xE3o n\xE3o mudou nada que voc\xEA possa ver.","versions.undo":"Desfazer estas mudan\xE7as","versions.restore":"Voltar a esta vers\xE3o","versions.restore_ask":"Voltar \xE0 vers\xE3o {number}?","versions.restore_help":"Todas as mudan\xE7as posteriores na personalidade, nos perfis e nas observa\xE7\xF5es s\xE3o desfeitas, inclusive as suas edi\xE7\xF5es. Isto tamb\xE9m pode ser desfeito. O que foi esquecido continua esquecido.","versions.roll_back":"Voltar","versions.restored":"De volta \xE0 vers\xE3o {number}.","versions.none":"Ainda n\xE3o houve revis\xE3o semanal","versions.none_next":"Uma vez por semana o Keepsake resume o que aprendeu. Volte ent\xE3o para ver cada mudan\xE7a e desfazer as que n\xE3o agradarem.","versions.undone":"As mudan\xE7as da vers\xE3o {number} foram desfeitas. As posteriores continuam.","file.soul.json":"Personalidade","file.users.json":"Perfil","file.insights.json":"Observa\xE7\xF5es","file.banks":"Lembran\xE7as","why.turns":"Pedidos recentes","why.heading":"Por que esta resposta?","why.route":"O caminho seguido","why.agent":"Respondido por","why.tools":"Ferramentas usadas","why.tool_failed":"{name} (falhou)","why.recalled":"Lembran\xE7as usadas","why.nothing_recalled":"Nenhuma foi usada nesta resposta.","why.prompt":"Exatamente o que o Keepsake acrescentou ao prompt","why.no_prompt":"Nada.","why.none":"Nenhum pedido recente","why.none_next":"Diga algo ao Keepsake pelo Assist ou pelo Telegram e veja aqui como ele chegou \xE0 resposta. A lista recome\xE7a quando o Keepsake reinicia.","why.corrected":"Estas s\xE3o as palavras como eram na hora. Abra uma lembran\xE7a corrigida para ver o que ela diz agora.","route.answer":"Sim ou n\xE3o","route.rule":"Comando aprendido","route.sentence":"O pr\xF3prio Keepsake","route.trigger":"Automa\xE7\xE3o","route.intent":"Home Assistant","route.model":"Seu agente","route.code":"Um c\xF3digo da casa","route_help.answer":"Isto respondeu a uma pergunta que o Keepsake tinha feito. Nenhum modelo participou.","route_help.rule":"Um comando aprendido correspondeu, ent\xE3o n\xE3o foi preciso modelo.","route_help.sentence":"O Keepsake entendeu sozinho, ent\xE3o n\xE3o foi preciso modelo.","route_help.trigger":"Uma das suas automa\xE7\xF5es atende a esta frase, ent\xE3o n\xE3o foi preciso modelo.","route_help.intent":"O Home Assistant cuidou disto com as frases que j\xE1 conhece, sem modelo.","route_help.model":"Nada mais simples correspondeu, ent\xE3o foi para o seu agente de conversa.","route_help.code":"Era sobre um c\xF3digo da casa, que o Keepsake trata sozinho. Nenhum modelo o viu.","outcome.not_understood":"N\xE3o entendido","outcome.failed":"N\xE3o deu certo","outcome_help.not_understood":"Isto n\xE3o foi entendido, ent\xE3o nada foi feito. Tente outras palavras.","outcome_help.failed":"O pedido chegou at\xE9 esta etapa, que n\xE3o conseguiu atend\xEA-lo.","reminders.none":"Nenhum lembrete","reminders.none_next":"Diga ao Assist \u201CMe lembre de regar as plantas amanh\xE3 \xE0s 9h\u201D ou escolha Adicionar.","reminders.add_heading":"Adicionar um lembrete","reminders.text":"Lembrar de qu\xEA","reminders.day":"Dia","reminders.time":"Hora","reminders.repeat":"Repetir","reminders.whom":"Para quem","reminders.me":"Eu","reminders.for_you":"Para voc\xEA","reminders.for_household":"Para a casa toda","reminders.for":"Para {name}","reminders.from":"de {name}","reminders.done":"Feito","reminders.snooze":"Adiar","reminders.cancel":"Cancelar","reminders.ten_minutes":"10 minutos","reminders.an_hour":"Uma hora","reminders.a_day":"Um dia","reminders.keep":"Voltar","reminders.after_done":"Feito: {text}","reminders.after_snooze":"Adiado: {text}","reminders.after_cancel":"Cancelado: {text}","reminders.next":"Pr\xF3ximo: {when}","reminder.delivered":"Enviado","reminder.held":"Chegou a hora, mas n\xE3o h\xE1 como enviar em particular","reminder.unconfirmed":"Pode n\xE3o ter chegado","repeat.never":"Nunca","repeat.daily":"Todo dia","repeat.weekdays":"De segunda a sexta","repeat.weekly":"Toda semana","repeat.fortnightly":"A cada duas semanas","repeat.monthly":"Todo m\xEAs","repeat.yearly":"Todo ano","start.heading":"Primeiros passos","start.hide":"Ocultar","start.hidden":"\u201CPrimeiros passos\u201D foi ocultado.","start.done":"Feito","start.to_do":"Falta fazer","start.assist":"Assist conectado","start.assist_help":"Escolha o Keepsake como agente de conversa\xE7\xE3o do seu assistente de voz.","start.open_assist":"Abrir Assistentes de voz","start.people":"Pessoas vinculadas","start.logins_help":"Estes logins ainda n\xE3o pertencem a uma pessoa: {names}.","start.chats_help":"Informe nas op\xE7\xF5es do Keepsake de quem s\xE3o estas conversas do Telegram: {names}.","start.open_people":"Abrir Pessoas","start.open_options":"Abrir as configura\xE7\xF5es do Keepsake","start.channel":"Mensagens testadas","start.channel_help":"Os resumos e alertas v\xE3o para: {names}.","start.notifications":"as notifica\xE7\xF5es do Home Assistant","start.test":"Enviar uma mensagem de teste","start.sent":"Uma mensagem de teste foi enviada para: {names}.","start.not_sent":"O teste n\xE3o chegou a: {names}. Confira em Configura\xE7\xF5es \u2192 Dispositivos e servi\xE7os e tente de novo.","start.search":"Busca pronta","start.try":"Experimente dizer ao Assist","start.unreachable_help":"Os lembretes particulares ainda n\xE3o chegam a {names}. Entre no aplicativo do Home Assistant no celular da pessoa, ou vincule a conversa dela do Telegram nas op\xE7\xF5es do Keepsake.","try.remember":"Lembre que a chave reserva fica no galp\xE3o","try.ask":"Onde fica a chave reserva?","try.remind":"Me lembre de regar as plantas em 10 minutos","try.history":"O que aconteceu hoje?","roles.heading":"O que \xE9 cada sensor","roles.help":"O Keepsake avisa de coisas diferentes para um freezer, um c\xF4modo ou uma porta externa. Corrija aqui se ele errou o palpite.","roles.none":"Nenhum sensor \xE9 acompanhado ainda.","roles.search":"Buscar um sensor","roles.no_match_next":"S\xF3 aparecem os sensores que o Keepsake acompanha.","roles.guess":"{role} (palpite do Keepsake)","roles.decide":"Deixar o Keepsake decidir","roles.saved":"{name}: {role}","role.freezer":"Freezer","role.fridge":"Geladeira","role.pipe":"Canos que podem congelar","role.room":"Temperatura de um c\xF4modo","role.measurement":"Outra medi\xE7\xE3o","role.battery":"Bateria","role.outside_door":"Porta externa","role.inside_door":"Porta interna","role.cold_door":"Porta de geladeira ou freezer","role.window":"Janela","role.lock":"Fechadura","role.motion":"Movimento","role.leak":"Vazamento de \xE1gua","role.rain":"Chuva","role.smoke":"Fuma\xE7a","role.gas":"G\xE1s","role.carbon_monoxide":"Mon\xF3xido de carbono","role.problem":"Falha de um aparelho","role.other":"Outra coisa","role.alarm":"Alarme","role.door":"Porta","role.light":"Luz","role.activity":"Atividade","role.thermometer":"Term\xF4metro","cause.weekly_compile":"Revis\xE3o semanal","cause.approval":"Uma proposta aprovada","cause.by_hand":"Editada \xE0 m\xE3o","cause.first":"O come\xE7o"};var X5={today:"\u4ECA\u5929",yesterday:"\u6628\u5929",tomorrow:"\u660E\u5929",moment:"{day} {time}",times:"{count} \u6B21",days:"{count} \u5929",said:"{speaker}\uFF1A{text}",quoted:"\u201C{text}\u201D",page:"\u7B2C {from}\u2013{to} \u6761\uFF0C\u5171 {total} \u6761",previous:"\u4E0A\u4E00\u9875",next:"\u4E0B\u4E00\u9875",all:"\u5168\u90E8",show:"\u663E\u793A",menu:"\u6253\u5F00\u4FA7\u8FB9\u680F",loading:"\u52A0\u8F7D\u4E2D",retry:"\u91CD\u8BD5",cancel:"\u53D6\u6D88",close:"\u5173\u95ED",save:"\u4FDD\u5B58",edit:"\u7F16\u8F91",edit_this:"\u7F16\u8F91\uFF1A{name}",delete:"\u5220\u9664",private:"\u79C1\u5BC6",household:"\u5168\u5BB6",someone:"\u67D0\u4EBA",one_a_line:"{name}\uFF08\u6BCF\u884C\u4E00\u9879\uFF09",sample:"\u793A\u4F8B\u5468\uFF1A\u8FD9\u91CC\u7684\u4F4F\u6237\u3001\u8BB0\u5FC6\u548C\u8FC7\u53BB\u7684\u65E5\u5B50\u90FD\u662F\u865A\u6784\u7684\uFF0C\u4EC5\u7528\u4E8E\u5C55\u793A\u9762\u677F\u7684\u529F\u80FD\u3002",undo:"\u64A4\u9500",undone:"\u5DF2\u64A4\u9500\u3002",show_all:"\u663E\u793A\u5168\u90E8",show_less:"\u6536\u8D77",draft_kept:"\u5C1A\u672A\u4FDD\u5B58\u3002\u518D\u6B21\u6253\u5F00\u8868\u5355\u5373\u53EF\u63A5\u7740\u5199\u3002",help:"\u5E2E\u52A9","error.unauthorized":"\u53EA\u6709\u7BA1\u7406\u5458\u53EF\u4EE5\u6267\u884C\u6B64\u64CD\u4F5C\u3002","error.connection":"Home Assistant \u6CA1\u6709\u54CD\u5E94\u3002\u8BF7\u68C0\u67E5\u7F51\u7EDC\u8FDE\u63A5\u540E\u91CD\u8BD5\u3002","error.starting":"Keepsake \u5C1A\u672A\u542F\u52A8\u3002\u8BF7\u7A0D\u7B49\u7247\u523B\uFF0C\u6216\u67E5\u770B\u201C\u8BBE\u7F6E \u2192 \u8BBE\u5907\u4E0E\u670D\u52A1\u201D\u3002","error.unknown":"\u51FA\u9519\u4E86\u3002\u8BF7\u91CD\u8BD5\uFF1B\u5982\u679C\u4ECD\u7136\u5982\u6B64\uFF0C\u8BF7\u67E5\u770B\u201C\u8BBE\u7F6E \u2192 \u7CFB\u7EDF \u2192 \u65E5\u5FD7\u201D\u3002","tab.today":"\u4ECA\u5929","tab.memory":"\u8BB0\u5FC6","tab.decisions":"\u51B3\u5B9A","tab.learning":"\u5B66\u4E60","tab.why":"\u4E3A\u4EC0\u4E48\uFF1F","tab.reminders":"\u63D0\u9192","today.waiting":"\u6709 {count} \u9879\u63D0\u8BAE\u7B49\u4F60\u51B3\u5B9A\u3002","today.review":"\u67E5\u770B","today.paused":"Keepsake \u5DF2\u6682\u505C\u3002\u5B83\u4ECD\u4F1A\u56DE\u7B54\u4F60\uFF0C\u4F46\u4E0D\u4F1A\u4E3B\u52A8\u505A\u5176\u4ED6\u4E8B\u3002","today.resume":"\u6062\u590D","today.pause":"\u6682\u505C Keepsake","today.pause_help":"\u6682\u505C\u5DE1\u67E5\u3001\u7B80\u62A5\u548C\u6BCF\u5468\u56DE\u987E\u3002\u5B89\u5168\u8B66\u62A5\u4ECD\u4F1A\u53D1\u9001\u3002","today.on_hold":"\u5DF2\u6682\u505C","today.findings":"\u503C\u5F97\u7559\u610F","today.not_checked":"\u5C1A\u672A\u68C0\u67E5","today.no_findings":"\u4E00\u5207\u6B63\u5E38","today.no_findings_next":"\u95E8\u6CA1\u5173\u3001\u7535\u91CF\u4F4E\u6216\u8BBE\u5907\u5931\u8054\u65F6\uFF0C\u4F1A\u663E\u793A\u5728\u8FD9\u91CC\u3002","today.snooze":"\u4E00\u5929\u5185\u4E0D\u63D0\u9192","today.mute":"\u4E0D\u518D\u63D0\u9192","today.mutes":"\u5DF2\u9759\u97F3","today.muted":"\u76F4\u5230\u4F60\u53D6\u6D88","today.muted_until":"\u7ED3\u675F\u4E8E\uFF1A{when}","today.unmute":"\u53D6\u6D88\u9759\u97F3","today.briefing":"\u6700\u8FD1\u7684\u7B80\u62A5","today.briefing_not_kept":"\u8FD9\u91CC\u6CA1\u6709\u4FDD\u7559\u5185\u5BB9\uFF0C\u56E0\u4E3A\u5B83\u662F\u79C1\u5BC6\u7684\uFF0C\u6216\u4E4B\u540E\u6709\u8BB0\u5FC6\u88AB\u5FD8\u8BB0\u3002","today.no_briefing":"\u8FD8\u6CA1\u6709\u7B80\u62A5","today.no_briefing_next":"\u7B80\u62A5\u4F1A\u5728\u6BCF\u665A\u603B\u7ED3\u8FD9\u4E00\u5929\u3002\u7BA1\u7406\u5458\u53EF\u4EE5\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u9009\u62E9\u65F6\u95F4\u3002","today.next":"\u63A5\u4E0B\u6765","today.search":"\u6309\u542B\u4E49\u641C\u7D22","today.downloading":"\u6B63\u5728\u4E0B\u8F7D\uFF1A{done} / {total} MB","today.indexing":"\u6B63\u5728\u7D22\u5F15\u8BB0\u5FC6\uFF1A{done} / {total}","today.day_before":"\u524D\u4E00\u5929","today.day_after":"\u540E\u4E00\u5929","today.no_entries":"\u8FD9\u91CC\u6CA1\u6709\u5185\u5BB9","today.no_entries_next":"\u5BF9\u8BDD\u548C\u5BB6\u4E2D\u7684\u53D8\u5316\u4F1A\u5B9E\u65F6\u663E\u793A\u5728\u8FD9\u91CC\u3002\u5BF9 Assist \u8BF4\u53E5\u8BDD\uFF0C\u6216\u770B\u770B\u522B\u7684\u65E5\u5B50\u3002","today.not_checked_next":"Keepsake \u542F\u52A8\u540E\u8FD8\u6CA1\u6709\u628A\u5BB6\u91CC\u5168\u90E8\u68C0\u67E5\u4E00\u904D\uFF0C\u6682\u65F6\u65E0\u6CD5\u786E\u5B9A\u662F\u5426\u4E00\u5207\u6B63\u5E38\u3002","today.snoozed":"\u4E00\u5929\u5185\u4E0D\u518D\u63D0\u9192\uFF1A{name}","today.muted_now":"\u5DF2\u9759\u97F3\uFF1A{name}","today.unmuted":"\u5DF2\u53D6\u6D88\u9759\u97F3\uFF1A{name}","today.quiet":"\u514D\u6253\u6270\u65F6\u6BB5","today.no_quiet":"\u65E0","today.quiet_now":"\u514D\u6253\u6270\u65F6\u6BB5\u5230 {end} \u7ED3\u675F\uFF0C\u4E0D\u7D27\u6025\u7684\u8B66\u62A5\u4F1A\u7B49\u5230\u90A3\u65F6\u3002","today.pick_day":"\u9009\u62E9\u65E5\u671F","encoder.ready":"\u5DF2\u5F00\u542F\u3002\u5373\u4F7F\u6362\u4E2A\u8BF4\u6CD5\u4E5F\u80FD\u627E\u5230\u8BB0\u5FC6\u3002","encoder.loading":"\u6B63\u5728\u51C6\u5907\u3002\u5728\u6B64\u4E4B\u524D\u6309\u5173\u952E\u8BCD\u641C\u7D22\u3002","encoder.off":"\u5DF2\u5173\u95ED\uFF0C\u76EE\u524D\u6309\u5173\u952E\u8BCD\u641C\u7D22\u3002\u53EF\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u5F00\u542F\u3002","encoder.failed":"\u6682\u65F6\u65E0\u6CD5\u4F7F\u7528\uFF0C\u76EE\u524D\u6309\u5173\u952E\u8BCD\u641C\u7D22\u3002\u539F\u56E0\u8BF7\u770B\u201C\u8BBE\u7F6E \u2192 \u4FEE\u590D\u201D\u3002","written_by.model":"\u7531\u6A21\u578B\u64B0\u5199","written_by.template":"\u672A\u4F7F\u7528\u6A21\u578B","severity.info":"\u4F9B\u53C2\u8003","severity.notice":"\u63D0\u793A","severity.warning":"\u8B66\u544A","severity.critical":"\u7D27\u6025","job.briefing":"\u665A\u95F4\u7B80\u62A5","job.prebriefing":"\u5BB6\u4E2D\u5DE1\u67E5","job.discovery":"\u67E5\u627E\u65B0\u8BBE\u5907","job.weekly_compile":"\u6BCF\u5468\u56DE\u987E","job.weekly_report":"\u6BCF\u5468\u62A5\u544A","job.digest":"\u603B\u7ED3\u5F53\u5929\u5BF9\u8BDD","job.morning_briefing":"\u65E9\u95F4\u7B80\u62A5","kind.event":"\u5BB6\u4E2D","kind.interaction":"\u5BF9\u8BDD","kind.memory":"\u7B14\u8BB0","kind.error":"\u95EE\u9898","memory.heading":"Keepsake \u8BB0\u5F97\u4EC0\u4E48","memory.search":"\u641C\u7D22\u8BB0\u5FC6","memory.search_hint":"\u7528\u4F60\u81EA\u5DF1\u7684\u8BDD\u641C\u7D22","memory.whose":"\u8C01\u80FD\u770B\u5230","memory.mine_and_shared":"\u6211\u7684\u548C\u5168\u5BB6\u7684","memory.mine":"\u4EC5\u6211\u53EF\u89C1","memory.private_to":"\u4EC5 {name} \u53EF\u89C1","memory.someone_elses":"\u8FD9\u4E9B\u662F {name} \u7684\u79C1\u5BC6\u8BB0\u5FC6\u3002\u4F60\u662F\u7BA1\u7406\u5458\uFF0C\u6240\u4EE5\u80FD\u770B\u5230\u3002","memory.kind":"\u7C7B\u522B","memory.add":"\u6DFB\u52A0","memory.add_heading":"\u6DFB\u52A0\u8BB0\u5FC6","memory.edit_heading":"\u66F4\u6B63\u8FD9\u6761\u8BB0\u5FC6","memory.edit_help":"\u539F\u6765\u7684\u5185\u5BB9\u4F1A\u4FDD\u7559\u5728\u5386\u53F2\u4E2D\u3002","memory.edit_owner_help":"\u65E7\u7684\u8BF4\u6CD5\u4F1A\u4FDD\u7559\u5728\u5386\u53F2\u4E2D\u3002\u5982\u679C\u66F4\u6539\u8C01\u80FD\u770B\u5230\uFF0C\u4E4B\u524D\u7684\u6240\u6709\u8BF4\u6CD5\u4E5F\u4F1A\u4E00\u5E76\u66F4\u6539\u3002","memory.text":"\u8981\u8BB0\u4F4F\u7684\u5185\u5BB9","memory.until":"\u6709\u6548\u671F\u81F3\uFF08\u53EF\u9009\uFF09","memory.none":"\u8FD8\u6CA1\u6709\u8BB0\u5FC6","memory.none_next":"\u5BF9 Assist \u8BF4\u201C\u8BB0\u4F4F\u5907\u7528\u94A5\u5319\u5728\u5DE5\u5177\u68DA\u91CC\u201D\uFF0C\u6216\u70B9\u201C\u6DFB\u52A0\u201D\u3002","memory.no_match":"\u6CA1\u6709\u627E\u5230","memory.no_match_next":"\u6362\u4E2A\u8BF4\u6CD5\uFF0C\u6216\u653E\u5BBD\u7B5B\u9009\u6761\u4EF6\u3002","memory.source":"\u6765\u6E90","memory.sources":"\u4F9D\u636E","memory.earlier":"\u4E4B\u524D\u7684\u7248\u672C","memory.when":"\u65F6\u95F4","memory.inferred":"\u63A8\u65AD","memory.inferred_help":"\u6CA1\u6709\u4EBA\u660E\u786E\u8BF4\u8FC7\u3002\u5982\u679C\u4E0D\u5BF9\uFF0C\u8BF7\u7F16\u8F91\u6216\u5FD8\u8BB0\u5B83\u3002","memory.repeated":"\u518D\u6B21\u63D0\u5230","memory.faded":"\u5DF2\u6DE1\u5316","memory.vital":"\u81F3\u5173\u91CD\u8981","memory.vital_help":"\u81F3\u5173\u91CD\u8981\uFF1A\u52A9\u624B\u59CB\u7EC8\u4F1A\u8003\u8651\u5230\uFF0C\u4F8B\u5982\u8FC7\u654F","saved.marked":"\u5DF2\u4FDD\u5B58\u3002","memory.faded_help":"\u5728\u518D\u6B21\u63D0\u5230\u4E4B\u524D\uFF0C\u4E0D\u4F1A\u7528\u4E8E\u5BF9\u8BDD\u3002","memory.expires":"\u6709\u6548\u671F\u81F3","memory.expired":"\u5DF2\u8FC7\u671F","memory.tags":"\u6807\u7B7E","memory.forget":"\u5FD8\u8BB0","memory.forget_ask":"\u6C38\u4E45\u5FD8\u8BB0\u8FD9\u6761\u8BB0\u5FC6\uFF1F","memory.forget_help":"\u5B83\u4E4B\u524D\u7684\u7248\u672C\u3001\u6765\u6E90\u5BF9\u8BDD\u4EE5\u53CA\u7531\u5B83\u751F\u6210\u7684\u5185\u5BB9\u4E5F\u4F1A\u88AB\u6E05\u9664\u3002\u6B64\u64CD\u4F5C\u65E0\u6CD5\u64A4\u9500\u3002","memory.forget_done":"\u5DF2\u5FD8\u8BB0\u3002","memory.share":"\u5206\u4EAB","memory.share_ask":"\u4E0E\u5168\u5BB6\u5206\u4EAB\uFF1F","memory.share_help":"\u5BB6\u91CC\u6BCF\u4E2A\u4EBA\u90FD\u80FD\u770B\u5230\uFF0C\u4E5F\u53EF\u80FD\u88AB\u8BFB\u51FA\u6765\u6216\u51FA\u73B0\u5728\u7FA4\u804A\u4E2D\u3002","memory.share_done":"\u5DF2\u4E0E\u5168\u5BB6\u5206\u4EAB\u3002","memory.corrected":"\u4E4B\u540E\u5DF2\u66F4\u6B63","saved.created":"\u5DF2\u8BB0\u4F4F\u3002","saved.reinforced":"Keepsake \u5DF2\u7ECF\u77E5\u9053\u4E86\u3002","saved.replaced":"\u5DF2\u66F4\u6B63\u3002","saved.moved":"\u5DF2\u66F4\u6539\u8C01\u80FD\u770B\u5230\u3002","saved.unchanged":"\u6CA1\u6709\u4EFB\u4F55\u6539\u52A8\u3002","bank.facts":"\u4E8B\u5B9E","bank.preferences":"\u504F\u597D","bank.goals":"\u76EE\u6807","bank.experience":"\u7ECF\u9A8C","bank.emotions":"\u60C5\u7EEA","bank.sessions":"\u6BCF\u65E5\u6458\u8981","bank.history":"\u5BF9\u8BDD","bank.versions":"Keepsake \u7684\u53D8\u66F4","banks.facts":"\u4E8B\u5B9E","banks.preferences":"\u504F\u597D","banks.goals":"\u76EE\u6807","banks.experience":"\u7ECF\u9A8C","banks.emotions":"\u60C5\u7EEA","banks.sessions":"\u6BCF\u65E5\u6458\u8981","banks.history":"\u5BF9\u8BDD","banks.versions":"\u53D8\u66F4","source.action":"\u52A8\u4F5C","source.assist":"Assist","source.satellite":"\u8BED\u97F3","source.phone":"\u624B\u673A","source.telegram":"Telegram","source.conversation":"\u5BF9\u8BDD","source.panel":"\u672C\u9762\u677F","source.import":"\u5BFC\u5165","source.by_hand":"\u624B\u52A8\u5199\u5165","source.sample":"\u793A\u4F8B","source.caretaker":"\u5BB6\u4E2D\u5DE1\u67E5","source.weekly_compile":"\u6BCF\u5468\u56DE\u987E","source.todo":"\u5F85\u529E\u4E8B\u9879","source.procedure":"\u6210\u529F\u5B8C\u6210\u7684\u4EFB\u52A1","source.talk":"\u4ECE\u5BF9\u8BDD\u4E2D\u5F97\u77E5","source.digest":"\u5F53\u5929\u7684\u5BF9\u8BDD","source.settings":"Keepsake \u7684\u9009\u9879","source.file":"\u8BB0\u5FC6\u6587\u4EF6","source.permear":"PERMEAR","field.name":"\u540D\u5B57","field.mission":"\u4F7F\u547D","field.tone":"\u8BED\u6C14","field.values":"\u4EF7\u503C\u89C2","field.behavior_rules":"\u884C\u4E3A\u89C4\u5219","field.response_style":"\u56DE\u7B54\u98CE\u683C","field.interests":"\u5174\u8DA3","field.observed_patterns":"\u89C4\u5F8B","field.detected_patterns":"\u89C4\u5F8B","field.pending_items":"\u5F85\u5904\u7406\u4E8B\u9879","field.automation_suggestions":"\u5EFA\u8BAE","field.priority":"\u4F18\u5148\u7EA7","field.status":"\u72B6\u6001","field.due":"\u622A\u6B62\u65E5\u671F","field.progress":"\u8FDB\u5C55","field.problem":"\u95EE\u9898","field.solution":"\u89E3\u51B3\u529E\u6CD5","field.root_cause":"\u539F\u56E0","field.applies_to":"\u9002\u7528\u4E8E","field.feeling":"\u60C5\u7EEA","field.intensity":"\u5F3A\u5EA6\uFF08\u6EE1\u5206 10\uFF09","field.trigger":"\u8D77\u56E0","field.quote":"\u539F\u8BDD","field.habits":"\u4E60\u60EF","priority.P0":"\u7D27\u6025","priority.P1":"\u666E\u901A","priority.P2":"\u4EE5\u540E\u518D\u8BF4","status.open":"\u8FDB\u884C\u4E2D","status.done":"\u5DF2\u5B8C\u6210","status.dropped":"\u5DF2\u653E\u5F03","persona.heading":"\u52A9\u624B\u7684\u4EBA\u8BBE","persona.guidelines":"\u5BB6\u89C4\uFF08\u6765\u81EA guidelines.json\uFF09","profile.heading":"\u5173\u4E8E {name}","profile.none":"\u8FD8\u6CA1\u6709\u5185\u5BB9\u3002\u6BCF\u5468\u56DE\u987E\u4F1A\u6839\u636E\u5BF9\u8BDD\u8865\u5145\uFF0C\u4F60\u4E5F\u53EF\u4EE5\u70B9\u94C5\u7B14\u81EA\u5DF1\u586B\u5199\u3002","profile.no_person":"Keepsake \u4E0D\u77E5\u9053\u4F60\u662F\u8C01","profile.no_person_next":"\u8981\u62E5\u6709\u79C1\u5BC6\u8BB0\u5FC6\u548C\u4E2A\u4EBA\u8D44\u6599\uFF0C\u4F60\u7684\u8D26\u53F7\u9700\u8981\u5173\u8054\u4E00\u4F4D\u4EBA\u5458\u3002\u7BA1\u7406\u5458\u53EF\u5728\u201C\u8BBE\u7F6E \u2192 \u4EBA\u5458\u201D\u4E2D\u5173\u8054\u3002","transfer.heading":"\u5BFC\u51FA\u4E0E\u5BFC\u5165","transfer.help":"\u5BFC\u51FA\u5305\u542B\u5168\u5BB6\u7684\u8BB0\u5FC6\u548C\u4F60\u81EA\u5DF1\u7684\u8BB0\u5FC6\u3002\u5BFC\u5165\u652F\u6301\u6587\u672C\u3001Markdown\u3001CSV \u6216 JSON\uFF0C\u5168\u5BB6\u53EF\u89C1\u3002\u5982\u679C\u53EA\u60F3\u81EA\u5DF1\u770B\u5230\uFF0C\u8BF7\u5148\u5728\u5217\u8868\u4E0A\u65B9\u9009\u62E9\u201C\u4EC5\u6211\u53EF\u89C1\u201D\u3002","transfer.help_person":"\u5BFC\u51FA\u5305\u542B\u5168\u5BB6\u7684\u8BB0\u5FC6\u548C {name} \u7684\u8BB0\u5FC6\u3002\u5BFC\u5165\u652F\u6301\u6587\u672C\u3001Markdown\u3001CSV \u6216 JSON\uFF0C\u4E14\u4EC5 {name} \u53EF\u89C1\u3002","transfer.export":"\u5BFC\u51FA","transfer.import":"\u5BFC\u5165","transfer.importing":"\u6B63\u5728\u5BFC\u5165\u2026","transfer.imported":"\u5DF2\u5BFC\u5165 {imported} \u6761\uFF0C\u8DF3\u8FC7 {skipped} \u6761\u3002","transfer.too_large":"\u6587\u4EF6\u8D85\u8FC7 50 MB\u3002\u8BF7\u62C6\u5206\u540E\u5206\u522B\u5BFC\u5165\u3002","transfer.went_to":"\u8FD9\u4E9B\u8BB0\u5FC6\u4EC5 {name} \u53EF\u89C1\uFF0C\u6CE8\u660E\u4E86\u5176\u4ED6\u6240\u6709\u8005\u7684\u9664\u5916\u3002","transfer.split":"\u5168\u5BB6\u53EF\u89C1\uFF1A{shared} \u6761\u3002\u79C1\u5BC6\uFF1A{owned} \u6761\u3002","transfer.reason":"{reason}\uFF1A{count} \u6761\u3002","transfer.unknown_people":"\u5728\u201C\u8BBE\u7F6E \u2192 \u4EBA\u5458\u201D\u4E2D\u627E\u4E0D\u5230\uFF1A{names}\u3002","skipped.known":"\u5DF2\u7ECF\u8BB0\u5F97","skipped.empty":"\u6CA1\u6709\u6587\u5B57","skipped.secret":"\u542B\u6709\u5BC6\u7801\u3001\u53E3\u4EE4\u6216\u5361\u53F7","skipped.unknown_person":"\u5C5E\u4E8E\u8FD9\u91CC\u4E0D\u5B58\u5728\u7684\u4EBA","skipped.no_owner":"\u79C1\u5BC6\uFF0C\u4F46\u6CA1\u6709\u552F\u4E00\u7684\u6240\u6709\u8005","skipped.emotions_off":"\u60C5\u7EEA\u8BB0\u5F55\uFF0C\u8BE5\u529F\u80FD\u5DF2\u5173\u95ED","skipped.emotion_needs_person":"\u6CA1\u6709\u6CE8\u660E\u662F\u8C01\u7684\u60C5\u7EEA\u8BB0\u5F55","decisions.admins_only":"\u7531\u7BA1\u7406\u5458\u51B3\u5B9A","decisions.admins_only_next":"\u4F60\u4ECD\u53EF\u4EE5\u8BA9 Assist \u521B\u5EFA\u81EA\u52A8\u5316\uFF0C\u4E4B\u540E\u4F1A\u8BF7\u7BA1\u7406\u5458\u6279\u51C6\u3002","decisions.none":"\u6CA1\u6709\u5F85\u51B3\u5B9A\u7684\u4E8B\u9879","decisions.none_next":"\u8BA9 Assist \u521B\u5EFA\u4E00\u4E2A\u81EA\u52A8\u5316\uFF0C\u6BD4\u5982\u201C\u65E5\u843D\u65F6\u6253\u5F00\u95E8\u5ECA\u706F\u201D\u3002\u5B83\u4F1A\u5728\u8FD9\u91CC\u7B49\u4F60\u6279\u51C6\u3002","decisions.gone":"\u94FE\u63A5\u4E2D\u7684\u63D0\u8BAE\u5DF2\u4E0D\u518D\u4FDD\u7559\u3002\u53EF\u5728\u51B3\u5B9A\u8BB0\u5F55\u4E2D\u67E5\u770B\u7ED3\u679C\u3002","decisions.include_missing":"Home Assistant \u52A0\u8F7D Keepsake \u7684\u6587\u4EF6\u540E\uFF0C\u5DF2\u6279\u51C6\u7684\u81EA\u52A8\u5316\u624D\u80FD\u8FD0\u884C\u3002\u201C\u4FEE\u590D\u201D\u53EF\u4EE5\u5E2E\u4F60\u5B8C\u6210\u8BBE\u7F6E\u3002","decisions.open_repairs":"\u6253\u5F00\u4FEE\u590D","decisions.earlier":"\u4E4B\u524D\u7684\u63D0\u8BAE","decisions.details":"\u8BE6\u60C5","decisions.asked_by":"\u7531 {name} \u63D0\u51FA","decisions.decided_by":"\u7531 {name} \u51B3\u5B9A","decisions.reason":"\u539F\u56E0","decisions.touches":"\u6D89\u53CA","decisions.how_to_undo":"\u5982\u4F55\u64A4\u9500","decisions.if_ignored":"\u5982\u679C\u4E0D\u5904\u7406","decisions.yaml":"\u663E\u793A YAML","decisions.yaml_before":"\u663E\u793A\u4FEE\u6539\u524D\u7684 YAML","decisions.approve":"\u6279\u51C6","decisions.decline":"\u62D2\u7EDD","decisions.undo_help":"\u5C06\u6062\u590D\u5230\u6279\u51C6\u4E4B\u524D\u7684\u72B6\u6001\u3002","decisions.reopen":"\u518D\u6B21\u63D0\u8BAE","proposal.pending":"\u5F85\u51B3\u5B9A","proposal.approved":"\u5DF2\u6279\u51C6\uFF0C\u5C1A\u672A\u8FD0\u884C","proposal.applying":"\u6B63\u5728\u5E94\u7528","proposal.applied":"\u5DF2\u5E94\u7528","proposal.declined":"\u5DF2\u62D2\u7EDD","proposal.expired":"\u5DF2\u8FC7\u671F","proposal.failed":"\u5931\u8D25","proposal.undoing":"\u6B63\u5728\u64A4\u9500","proposal.undone":"\u5DF2\u64A4\u9500","backtest.heading":"\u7528\u6700\u8FD1\u7684\u5386\u53F2\u8BB0\u5F55\u8BD5\u8FD0\u884C","backtest.run":"\u672C\u4F1A\u8FD0\u884C","backtest.by_hand":"\u624B\u52A8\u64CD\u4F5C","audit.heading":"\u51B3\u5B9A\u8BB0\u5F55","audit.none":"\u8FD8\u6CA1\u6709\u8BB0\u5F55","audit.none_next":"\u6BCF\u9879\u63D0\u8BAE\u548C\u51B3\u5B9A\u90FD\u4F1A\u8BB0\u5728\u8FD9\u91CC\uFF0C\u5E76\u6CE8\u660E\u662F\u8C01\u505A\u7684\u3002","event.proposed":"\u5DF2\u63D0\u8BAE","event.approved":"\u5DF2\u6279\u51C6","event.declined":"\u5DF2\u62D2\u7EDD","event.expired":"\u5DF2\u8FC7\u671F","event.applied":"\u5DF2\u5E94\u7528","event.failed":"\u5931\u8D25","event.undone":"\u5DF2\u64A4\u9500","event.undo_failed":"\u64A4\u9500\u5931\u8D25","event.recovered":"\u4E2D\u65AD\u540E\u5DF2\u6062\u590D","event.forgot":"\u5FD8\u8BB0\u4E86\u4E00\u6761\u8BB0\u5FC6","habits.heading":"\u4E60\u60EF","habits.help":"\u5BB6\u91CC\u7684\u4E60\u60EF\u53D1\u751F\u5728\u4EC0\u4E48\u65F6\u5019\u3002\u9009\u62E9\u4E00\u9879\u53EF\u5355\u72EC\u67E5\u770B\u3002","habits.map":"\u6309\u661F\u671F\u548C\u5C0F\u65F6\u663E\u793A\u7684\u4E60\u60EF\u3002\u6700\u5E38\u89C1\uFF1A{when}","habits.less":"\u5C11","habits.more":"\u591A","habits.last_seen":"\u6700\u8FD1\u4E00\u6B21\uFF1A{day}","habits.fading":"\u6B63\u5728\u51CF\u5C11","habits.proposal":"\u67E5\u770B\u63D0\u8BAE\u7684\u81EA\u52A8\u5316","habits.none":"\u8FD8\u6CA1\u6709\u53D1\u73B0\u4E60\u60EF","habits.none_next":"\u7167\u5E38\u751F\u6D3B\u5373\u53EF\u3002\u53D1\u73B0\u4E60\u60EF\u5927\u7EA6\u9700\u8981\u4E09\u5468\uFF0CKeepsake \u76EE\u524D\u5DF2\u89C2\u5BDF {count} \u5929\u3002","rules.heading":"\u5B66\u4F1A\u7684\u6307\u4EE4","rules.help":"\u8FD9\u4E9B\u6307\u4EE4\u4F1A\u7ACB\u5373\u6267\u884C\uFF0C\u65E0\u9700\u6A21\u578B\u3002","rules.uses":"\u5DF2\u4F7F\u7528 {count} \u6B21","rules.export":"\u8F6C\u4E3A\u81EA\u52A8\u5316","rules.exported":"\u5DF2\u63D0\u8BAE\u4E3A\u81EA\u52A8\u5316\u3002\u7BA1\u7406\u5458\u53EF\u5728\u201C\u51B3\u5B9A\u201D\u4E2D\u6279\u51C6\u3002","rules.delete_this":"\u5220\u9664\u201C{name}\u201D","rules.delete_help":"\u8FD9\u53E5\u8BDD\u5C06\u91CD\u65B0\u4EA4\u7ED9\u6A21\u578B\u5904\u7406\u3002\u5982\u679C\u53EA\u60F3\u6682\u65F6\u505C\u7528\uFF0C\u8BF7\u6539\u4E3A\u5173\u95ED\u5B83\u3002","rules.none":"\u8FD8\u6CA1\u6709\u5B66\u4F1A\u6307\u4EE4","rules.none_next":"\u6A21\u578B\u8FDE\u7EED\u4E09\u6B21\u4EE5\u76F8\u540C\u65B9\u5F0F\u5B8C\u6210\u7684\u4E8B\u4F1A\u6210\u4E3A\u6307\u4EE4\u3002\u4E5F\u53EF\u4EE5\u76F4\u63A5\u6559\u5B83\uFF1A\u201C\u5F53\u6211\u8BF4\u770B\u7535\u5F71\uFF0C\u5C31\u8C03\u6697\u5BA2\u5385\u7684\u706F\u201D\u3002","rules.on":"\u5DF2\u5F00\u542F\uFF1A\u201C{name}\u201D","rules.off":"\u5DF2\u5173\u95ED\uFF1A\u201C{name}\u201D","rules.automated":"\u7531\u81EA\u52A8\u5316\u6267\u884C","rules.delete_automation_help":"\u8FD9\u6761\u6307\u4EE4\u6709\u5BF9\u5E94\u7684\u81EA\u52A8\u5316\u3002\u7BA1\u7406\u5458\u4F1A\u5728\u201C\u51B3\u5B9A\u201D\u4E2D\u6536\u5230\u4E00\u5E76\u79FB\u9664\u5B83\u7684\u63D0\u8BAE\u3002","rules.deleted":"\u5DF2\u5220\u9664\uFF1A\u201C{name}\u201D","rules.removal_proposed":"\u201C{name}\u201D\u7684\u81EA\u52A8\u5316\u4F1A\u4FDD\u7559\u5230\u7BA1\u7406\u5458\u5728\u201C\u51B3\u5B9A\u201D\u4E2D\u6279\u51C6\u79FB\u9664\u4E3A\u6B62\u3002","origin.learned":"\u81EA\u5DF1\u5B66\u4F1A","origin.taught":"\u7531\u4F60\u6559\u4F1A","origin.written":"\u624B\u52A8\u5199\u5165","usage.heading":"\u65E0\u9700\u6A21\u578B\u7684\u56DE\u7B54","usage.summary":"{total} \u6B21\u8BF7\u6C42\u4E2D\u7684 {without} \u6B21","usage.day":"{day}\uFF1A{without_model} \u6B21\u672A\u7528\u6A21\u578B\uFF0C{with_model} \u6B21\u4F7F\u7528\u6A21\u578B","usage.with":"\u4F7F\u7528\u6A21\u578B","usage.without":"\u672A\u7528\u6A21\u578B","usage.none":"\u8FD9\u6BB5\u65F6\u95F4\u6CA1\u6709\u5BF9\u8BDD","usage.none_next":"\u5728\u201C\u8BBE\u7F6E \u2192 \u8BED\u97F3\u52A9\u624B\u201D\u4E2D\u5C06 Keepsake \u8BBE\u4E3A\u5BF9\u8BDD\u4EE3\u7406\uFF0C\u7136\u540E\u548C\u5B83\u8BF4\u8BDD\u3002","versions.heading":"\u6BCF\u5468\u7684\u53D8\u5316","versions.version":"\u7248\u672C {number}","versions.current":"\u5F53\u524D","versions.no_changes":"\u6B64\u7248\u672C\u6CA1\u6709\u4F60\u80FD\u770B\u5230\u7684\u66F4\u6539\u3002","versions.undo":"\u64A4\u9500\u8FD9\u4E9B\u66F4\u6539","versions.restore":"\u56DE\u5230\u6B64\u7248\u672C","versions.restore_ask":"\u56DE\u5230\u7248\u672C {number}\uFF1F","versions.restore_help":"\u6B64\u540E\u5BF9\u4EBA\u8BBE\u3001\u4E2A\u4EBA\u8D44\u6599\u548C\u6D1E\u5BDF\u7684\u6240\u6709\u66F4\u6539\u90FD\u4F1A\u64A4\u9500\uFF0C\u5305\u62EC\u4F60\u81EA\u5DF1\u7684\u7F16\u8F91\u3002\u6B64\u64CD\u4F5C\u4E5F\u53EF\u4EE5\u64A4\u9500\u3002\u5DF2\u5FD8\u8BB0\u7684\u5185\u5BB9\u4E0D\u4F1A\u6062\u590D\u3002","versions.roll_back":"\u56DE\u6EDA","versions.restored":"\u5DF2\u56DE\u5230\u7248\u672C {number}\u3002","versions.none":"\u8FD8\u6CA1\u6709\u6BCF\u5468\u56DE\u987E","versions.none_next":"Keepsake \u6BCF\u5468\u603B\u7ED3\u4E00\u6B21\u5B66\u5230\u7684\u5185\u5BB9\u3002\u5C4A\u65F6\u53EF\u4EE5\u56DE\u6765\u67E5\u770B\u6BCF\u9879\u66F4\u6539\uFF0C\u4E0D\u6EE1\u610F\u7684\u53EF\u4EE5\u64A4\u9500\u3002","versions.undone":"\u5DF2\u64A4\u9500\u7248\u672C {number} \u7684\u66F4\u6539\uFF0C\u4E4B\u540E\u7684\u66F4\u6539\u4FDD\u6301\u4E0D\u53D8\u3002","file.soul.json":"\u4EBA\u8BBE","file.users.json":"\u4E2A\u4EBA\u8D44\u6599","file.insights.json":"\u6D1E\u5BDF","file.banks":"\u8BB0\u5FC6","why.turns":"\u6700\u8FD1\u7684\u8BF7\u6C42","why.heading":"\u4E3A\u4EC0\u4E48\u8FD9\u6837\u56DE\u7B54\uFF1F","why.route":"\u7ECF\u8FC7\u7684\u8DEF\u5F84","why.agent":"\u56DE\u7B54\u8005","why.tools":"\u4F7F\u7528\u7684\u5DE5\u5177","why.tool_failed":"{name}\uFF08\u5931\u8D25\uFF09","why.recalled":"\u60F3\u8D77\u7684\u8BB0\u5FC6","why.nothing_recalled":"\u8FD9\u6B21\u56DE\u7B54\u6CA1\u6709\u7528\u5230\u8BB0\u5FC6\u3002","why.prompt":"Keepsake \u5728\u63D0\u793A\u8BCD\u4E2D\u6DFB\u52A0\u7684\u786E\u5207\u5185\u5BB9","why.no_prompt":"\u6CA1\u6709\u6DFB\u52A0\u4EFB\u4F55\u5185\u5BB9\u3002","why.none":"\u6700\u8FD1\u6CA1\u6709\u8BF7\u6C42","why.none_next":"\u901A\u8FC7 Assist \u6216 Telegram \u5BF9 Keepsake \u8BF4\u53E5\u8BDD\uFF0C\u5C31\u80FD\u5728\u8FD9\u91CC\u770B\u5230\u5B83\u662F\u5982\u4F55\u5F97\u51FA\u56DE\u7B54\u7684\u3002Keepsake \u91CD\u542F\u540E\u6B64\u5217\u8868\u4F1A\u6E05\u7A7A\u3002","why.corrected":"\u8FD9\u91CC\u663E\u793A\u7684\u662F\u5F53\u65F6\u7684\u5185\u5BB9\u3002\u6253\u5F00\u5DF2\u66F4\u6B63\u7684\u8BB0\u5FC6\uFF0C\u53EF\u67E5\u770B\u73B0\u5728\u7684\u5185\u5BB9\u3002","route.answer":"\u662F\u6216\u5426","route.rule":"\u5B66\u4F1A\u7684\u6307\u4EE4","route.sentence":"Keepsake \u81EA\u5DF1","route.trigger":"\u81EA\u52A8\u5316","route.intent":"Home Assistant","route.model":"\u4F60\u7684\u4EE3\u7406","route.code":"\u5BB6\u91CC\u7684\u5BC6\u7801","route_help.answer":"\u8FD9\u662F\u5BF9 Keepsake \u6240\u63D0\u95EE\u9898\u7684\u56DE\u7B54\uFF0C\u6CA1\u6709\u7528\u5230\u6A21\u578B\u3002","route_help.rule":"\u5339\u914D\u5230\u5B66\u4F1A\u7684\u6307\u4EE4\uFF0C\u56E0\u6B64\u65E0\u9700\u6A21\u578B\u3002","route_help.sentence":"Keepsake \u81EA\u5DF1\u5C31\u542C\u61C2\u4E86\uFF0C\u56E0\u6B64\u65E0\u9700\u6A21\u578B\u3002","route_help.trigger":"\u4F60\u7684\u67D0\u4E2A\u81EA\u52A8\u5316\u4F1A\u54CD\u5E94\u8FD9\u53E5\u8BDD\uFF0C\u56E0\u6B64\u65E0\u9700\u6A21\u578B\u3002","route_help.intent":"Home Assistant \u7528\u5185\u7F6E\u8BED\u53E5\u5904\u7406\u4E86\u8FD9\u53E5\u8BDD\uFF0C\u6CA1\u6709\u7528\u5230\u6A21\u578B\u3002","route_help.model":"\u6CA1\u6709\u66F4\u7B80\u5355\u7684\u65B9\u5F0F\u53EF\u7528\uFF0C\u56E0\u6B64\u4EA4\u7ED9\u4E86\u4F60\u7684\u5BF9\u8BDD\u4EE3\u7406\u3002","route_help.code":"\u8FD9\u4E0E\u5BB6\u91CC\u7684\u5BC6\u7801\u6709\u5173\uFF0C\u7531 Keepsake \u81EA\u5DF1\u5904\u7406\uFF0C\u6CA1\u6709\u6A21\u578B\u770B\u5230\u5B83\u3002","outcome.not_understood":"\u6CA1\u542C\u61C2","outcome.failed":"\u672A\u6210\u529F","outcome_help.not_understood":"\u8FD9\u53E5\u8BDD\u6CA1\u6709\u88AB\u542C\u61C2\uFF0C\u6240\u4EE5\u4EC0\u4E48\u4E5F\u6CA1\u505A\u3002\u8BF7\u6362\u4E2A\u8BF4\u6CD5\u3002","outcome_help.failed":"\u8BF7\u6C42\u8D70\u5230\u4E86\u8FD9\u4E00\u6B65\uFF0C\u4F46\u6CA1\u80FD\u5B8C\u6210\u3002","reminders.none":"\u6CA1\u6709\u63D0\u9192","reminders.none_next":"\u5BF9 Assist \u8BF4\u201C\u660E\u5929\u4E0A\u5348\u4E5D\u70B9\u63D0\u9192\u6211\u6D47\u82B1\u201D\uFF0C\u6216\u70B9\u201C\u6DFB\u52A0\u201D\u3002","reminders.add_heading":"\u6DFB\u52A0\u63D0\u9192","reminders.text":"\u63D0\u9192\u5185\u5BB9","reminders.day":"\u65E5\u671F","reminders.time":"\u65F6\u95F4","reminders.repeat":"\u91CD\u590D","reminders.whom":"\u63D0\u9192\u8C01","reminders.me":"\u6211","reminders.for_you":"\u7ED9\u4F60","reminders.for_household":"\u7ED9\u5168\u5BB6","reminders.for":"\u7ED9 {name}","reminders.from":"\u6765\u81EA {name}","reminders.done":"\u5B8C\u6210","reminders.snooze":"\u63A8\u8FDF","reminders.cancel":"\u53D6\u6D88","reminders.ten_minutes":"10 \u5206\u949F","reminders.an_hour":"\u4E00\u5C0F\u65F6","reminders.a_day":"\u4E00\u5929","reminders.keep":"\u8FD4\u56DE","reminders.after_done":"\u5DF2\u5B8C\u6210\uFF1A{text}","reminders.after_snooze":"\u5DF2\u63A8\u8FDF\uFF1A{text}","reminders.after_cancel":"\u5DF2\u53D6\u6D88\uFF1A{text}","reminders.next":"\u4E0B\u6B21\uFF1A{when}","reminder.delivered":"\u5DF2\u53D1\u9001","reminder.held":"\u5DF2\u5230\u65F6\u95F4\uFF0C\u4F46\u65E0\u6CD5\u79C1\u4E0B\u53D1\u9001","reminder.unconfirmed":"\u53EF\u80FD\u6CA1\u6709\u9001\u8FBE","repeat.never":"\u4E0D\u91CD\u590D","repeat.daily":"\u6BCF\u5929","repeat.weekdays":"\u5468\u4E00\u81F3\u5468\u4E94","repeat.weekly":"\u6BCF\u5468","repeat.fortnightly":"\u6BCF\u4E24\u5468","repeat.monthly":"\u6BCF\u6708","repeat.yearly":"\u6BCF\u5E74","start.heading":"\u5F00\u59CB\u4F7F\u7528","start.hide":"\u9690\u85CF","start.hidden":"\u5DF2\u9690\u85CF\u201C\u5F00\u59CB\u4F7F\u7528\u201D\u3002","start.done":"\u5DF2\u5B8C\u6210","start.to_do":"\u672A\u5B8C\u6210","start.assist":"\u8FDE\u63A5 Assist","start.assist_help":"\u628A\u8BED\u97F3\u52A9\u624B\u7684\u5BF9\u8BDD\u4EE3\u7406\u8BBE\u4E3A Keepsake\u3002","start.open_assist":"\u6253\u5F00\u8BED\u97F3\u52A9\u624B","start.people":"\u5173\u8054\u5BB6\u5EAD\u6210\u5458","start.logins_help":"\u8FD9\u4E9B\u767B\u5F55\u8D26\u6237\u8FD8\u6CA1\u6709\u5BF9\u5E94\u7684\u4EBA\u5458\uFF1A{names}\u3002","start.chats_help":"\u8BF7\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u6307\u5B9A\u8FD9\u4E9B Telegram \u804A\u5929\u5C5E\u4E8E\u8C01\uFF1A{names}\u3002","start.open_people":"\u6253\u5F00\u4EBA\u5458","start.open_options":"\u6253\u5F00 Keepsake \u8BBE\u7F6E","start.channel":"\u6D4B\u8BD5\u6D88\u606F","start.channel_help":"\u7B80\u62A5\u548C\u8B66\u62A5\u4F1A\u53D1\u5230\uFF1A{names}\u3002","start.notifications":"Home Assistant \u7684\u901A\u77E5","start.test":"\u53D1\u9001\u6D4B\u8BD5\u6D88\u606F","start.sent":"\u6D4B\u8BD5\u6D88\u606F\u5DF2\u53D1\u5230\uFF1A{names}\u3002","start.not_sent":"\u6D4B\u8BD5\u6D88\u606F\u6CA1\u80FD\u53D1\u5230\uFF1A{names}\u3002\u8BF7\u5728\u201C\u8BBE\u7F6E \u2192 \u8BBE\u5907\u4E0E\u670D\u52A1\u201D\u4E2D\u68C0\u67E5\u540E\u91CD\u8BD5\u3002","start.search":"\u641C\u7D22\u5C31\u7EEA","start.try":"\u8BD5\u7740\u5BF9 Assist \u8BF4","start.unreachable_help":"\u79C1\u4EBA\u63D0\u9192\u8FD8\u65E0\u6CD5\u9001\u8FBE\uFF1A{names}\u3002\u8BF7\u5728\u4ED6\u4EEC\u7684\u624B\u673A\u4E0A\u767B\u5F55 Home Assistant \u5E94\u7528\uFF0C\u6216\u5728 Keepsake \u7684\u9009\u9879\u4E2D\u5173\u8054\u4ED6\u4EEC\u7684 Telegram \u804A\u5929\u3002","try.remember":"\u8BB0\u4F4F\u5907\u7528\u94A5\u5319\u5728\u5DE5\u5177\u68DA\u91CC","try.ask":"\u5907\u7528\u94A5\u5319\u5728\u54EA\u91CC\uFF1F","try.remind":"\u5341\u5206\u949F\u540E\u63D0\u9192\u6211\u6D47\u82B1","try.history":"\u4ECA\u5929\u5BB6\u91CC\u53D1\u751F\u4E86\u4EC0\u4E48\uFF1F","roles.heading":"\u5404\u4F20\u611F\u5668\u7684\u7528\u9014","roles.help":"\u5BF9\u51B7\u51BB\u67DC\u3001\u623F\u95F4\u6216\u5165\u6237\u95E8\uFF0CKeepsake \u4F1A\u63D0\u9192\u4E0D\u540C\u7684\u4E8B\u3002\u5982\u679C\u5B83\u731C\u9519\u4E86\uFF0C\u8BF7\u5728\u8FD9\u91CC\u66F4\u6B63\u3002","roles.none":"\u8FD8\u6CA1\u6709\u5173\u6CE8\u4EFB\u4F55\u4F20\u611F\u5668\u3002","roles.search":"\u67E5\u627E\u4F20\u611F\u5668","roles.no_match_next":"\u8FD9\u91CC\u53EA\u5217\u51FA Keepsake \u5173\u6CE8\u7684\u4F20\u611F\u5668\u3002","roles.guess":"{role}\uFF08Keepsake \u7684\u5224\u65AD\uFF09","roles.decide":"\u8BA9 Keepsake \u5224\u65AD","roles.saved":"{name}\uFF1A{role}","role.freezer":"\u51B7\u51BB\u67DC","role.fridge":"\u51B0\u7BB1","role.pipe":"\u53EF\u80FD\u51BB\u4F4F\u7684\u6C34\u7BA1","role.room":"\u5BA4\u6E29","role.measurement":"\u5176\u4ED6\u6D4B\u91CF\u503C","role.battery":"\u7535\u6C60","role.outside_door":"\u5165\u6237\u95E8","role.inside_door":"\u5BA4\u5185\u95E8","role.cold_door":"\u51B0\u7BB1\u6216\u51B7\u51BB\u67DC\u7684\u95E8","role.window":"\u7A97\u6237","role.lock":"\u95E8\u9501","role.motion":"\u4EBA\u4F53\u79FB\u52A8","role.leak":"\u6F0F\u6C34","role.rain":"\u96E8\u6C34","role.smoke":"\u70DF\u96FE","role.gas":"\u71C3\u6C14","role.carbon_monoxide":"\u4E00\u6C27\u5316\u78B3","role.problem":"\u8BBE\u5907\u6545\u969C","role.other":"\u5176\u4ED6","role.alarm":"\u8B66\u62A5\u5668","role.door":"\u95E8","role.light":"\u706F","role.activity":"\u6D3B\u52A8","role.thermometer":"\u6E29\u5EA6\u8BA1","cause.weekly_compile":"\u6BCF\u5468\u56DE\u987E","cause.approval":"\u5DF2\u6279\u51C6\u7684\u63D0\u8BAE","cause.by_hand":"\u624B\u52A8\u7F16\u8F91","cause.first":"\u6700\u521D\u7684\u72B6\u6001"};var C0={de:I5,en:B2,es:K5,fr:U5,it:G5,nl:Q5,pl:J5,pt:Y5,zh:X5},C3=864e5,B1=(r,V)=>new Date(Date.parse(r)+V*C3).toISOString().slice(0,10),m2=class{constructor(V){this.formats=new Map;let C=C0[V.language.split("-")[0]];this.words=C??B2,this.language=C?V.language:"en-GB",this.plurals=new Intl.PluralRules(this.language);let H={12:"h12",24:"h23"};this.settings={timeZone:V.config.time_zone,hourCycle:H[V.locale.time_format]}}say(V,C={}){let H=this.words[V].split("|"),e=this.plurals.select(Number(C.count));return((e==="one"?H[0]:e==="few"?H[1]:void 0)??H.at(-1)).replace(/{(\w+)}/g,(t,i)=>{let M=C[i]??"";return typeof M=="number"?this.number(M):M})}name(V,C){return this.words[`${V}.${C}`]??C.replaceAll("_"," ")}number(V,C){return V.toLocaleString(this.language,C)}time(V){return this.format(V,{hour:"numeric",minute:"2-digit"})}clock(V){return this.format(`2024-01-01T${V}Z`,{hour:"numeric",minute:"2-digit",timeZone:"UTC"})}dateOf(V=Date.now()){return this.format(V,{dateStyle:"short"},"sv")}partOfDay(V){let C=this.format(V,{timeStyle:"short",hourCycle:"h23"},"sv");return(Number(C.slice(0,2))*60+Number(C.slice(3)))/1440}date(V,C={}){let H=V.slice(0,4)===this.dateOf().slice(0,4)?void 0:"numeric";return this.format(V,{year:H,month:"short",day:"numeric",timeZone:"UTC",...C})}day(V,C){let H=(Date.parse(V)-Date.parse(this.dateOf()))/C3,e=["yesterday","today","tomorrow"][H+1];return e?this.say(e):this.date(V,C)}moment(V){return this.say("moment",{day:this.day(this.dateOf(V)),time:this.time(V)})}weekday(V){return this.format(B1("2024-01-01",V),{weekday:"short",timeZone:"UTC"})}hour(V){return this.format(Date.UTC(2024,0,1,V),{hour:"numeric",timeZone:"UTC"})}format(V,C,H){let e=JSON.stringify(C);if(!this.formats.has(e)){let t={...this.settings,...C};this.formats.set(e,new Intl.DateTimeFormat(H??this.language,t))}let L=new Date(V);return Number.isNaN(L.getTime())?String(V):this.formats.get(e).format(L)}};var H3=c`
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
`;function V3(r,V){let{text:C,replayed:H,start:e,end:L,runs:t,manual:i}=V,M=o`<figcaption>
<strong>${r.say("backtest.heading")}</strong>
<p class="text">${C}</p>
</figcaption>`;if(!H||!(t.length||i.length))return o`<figure>${M}</figure>`;let A=[];for(let p=r.dateOf(e);p<=r.dateOf(L);p=B1(p,1))A.push(p);let s=[...i.map(p=>({at:p,kind:"hand"})),...t.map(({at:p})=>({at:p,kind:"run"}))].map(p=>({...p,day:r.dateOf(p.at)})),d=p=>o`<div>
<div class="track">
${s.filter(l=>l.day===p).map(({at:l,kind:f})=>o`<i
class=${f}
style="top: ${r.partOfDay(l)*100}%"
title=${r.moment(l)}
></i>`)}
</div>
${Number(p.slice(8))}
</div>`;return o`<figure>
${M}
<div class="replay" role="img" aria-label=${C}>
<div class="hours">${[0,12,24].map(p=>o`<span>${r.hour(p)}</span>`)}</div>
${A.map(d)}
</div>
<div class="legend">
<span><i class="run"></i>${r.say("backtest.run")}</span>
${i.length?o`<span><i class="hand"></i>${r.say("backtest.by_hand")}</span>`:a}
</div>
</figure>`}var e3=c`
.description p {
margin-block: 4px;
white-space: pre-wrap;
}
.description ul {
margin-inline-start: 4px;
padding-inline-start: 12px;
border-inline-start: 2px solid color-mix(in srgb, var(--accent) 55%, transparent);
}
`,L3=({text:r,children:V})=>o`<p class="text">${r}</p>
${V.length?o`<ul>
${V.map(C=>o`<li>${L3(C)}</li>`)}
</ul>`:a}`,r3=r=>o`<div class="description">${r.map(L3)}</div>`;var T2={pending:"accent",approved:"careful",applied:"good",failed:"bad",undo_failed:"bad"},r1=class extends u{constructor(){super(...arguments);this.full=!1}render(){let{title:C,status:H,result:e}=this.proposal;return o`<article class="card" aria-labelledby="title">
<div>
<div class="row">
<h2 id="title" class="grow text">${C}</h2>
${O(this.words.name("proposal",H),T2[H])}
</div>
<p class="quiet">${this.byline()}</p>
</div>
${e?o`<p class="text">${e}</p>`:a}
${this.full?this.description():o`<details>
<summary>${this.say("decisions.details")}</summary>
<div class="stack">${this.description()}</div>
</details>`}
${this.actions()}
</article>`}byline(){let{asked_by:C,created:H,decided_by:e,decided:L}=this.proposal,[t,i,M]=e&&L?[e,L,"decisions.decided_by"]:[C,H,"decisions.asked_by"];return S(t.name&&this.say(M,{name:t.name}),this.words.name("source",t.via),this.words.moment(i))}description(){let{description:C,warnings:H,sensitive:e,backtest:L,preview:t,previous:i,...M}=this.proposal,A=(s,d)=>d?o`<details>
<summary>${s}</summary>
<pre>${d}</pre>
</details>`:a;return o`${r3(C)}
${H.map((s,d)=>e&&!d?k("bad",m5,s):k("careful",D1,s))}
${L?V3(this.words,L):a}
${N([[this.say("decisions.reason"),M.reason],[this.say("decisions.touches"),M.touches.map(({name:s})=>s).join(", ")],[this.say("decisions.how_to_undo"),M.undo],[this.say("decisions.if_ignored"),M.status==="pending"&&M.if_ignored]])}
${t||i?o`<div>${A(this.say("decisions.yaml"),t)} ${A(this.say("decisions.yaml_before"),i)}</div>`:a}`}actions(){let{id:C,digest:H,status:e,can_undo:L,can_reopen:t}=this.proposal,i=(M,A,s)=>y([C,H,e].join(),M,A,s);return e==="pending"?o`<div class="row end">
${i(this.say("decisions.decline"),()=>this.decide(!1))}
${i([x(N1),this.say("decisions.approve")],()=>this.decide(!0),"main")}
</div>`:!L&&!t?a:o`<div class="row end">
${L?i([x(C2),this.say("undo")],()=>this.undo()):i(this.say("decisions.reopen"),()=>this.send("reopen"))}
</div>`}async decide(C){let{sensitive:H,title:e,warnings:L,digest:t}=this.proposal,i={heading:e,text:L[0]??"",action:this.say("decisions.approve"),danger:!0};C&&H&&!await this.home.frame.confirm(i)||await this.send("decide",{approve:C,digest:t})}async undo(){let{title:C}=this.proposal,H={heading:C,text:this.say("decisions.undo_help"),action:this.say("undo")};await this.home.frame.confirm(H)&&await this.send("undo")}send(C,H={}){return this.attempt("proposals",async()=>{let{proposal:e}=await this.home.ask(`proposals/${C}`,{proposal_id:this.proposal.id,...H}),L=C==="decide"&&(e.can_undo||e.status==="declined");this.home.frame.toast(e.status==="failed"&&e.result?e.result:S(e.title,this.words.name("proposal",e.status)),L?()=>this.home.ask("proposals/undo",{proposal_id:e.id}):void 0)})}};r1.styles=[g,H3,e3],n([h({attribute:!1})],r1.prototype,"proposal",2),n([h({attribute:!1})],r1.prototype,"full",2),r1=n([v("keepsake-proposal")],r1);var t3=10,T1=class extends u{constructor(){super(...arguments);this.offset=0;this.trail=new Z(this,"proposals/audit",["proposals","memories"],()=>({offset:this.offset,limit:t3}))}render(){return o`<section class="card">
<h2>${this.say("audit.heading")}</h2>
${this.result(this.trail,({entries:C,total:H})=>H?o`<ol class="list">
${C.map(e=>this.entry(e))}
</ol>
${this.pager(this.offset,t3,H,e=>this.offset=e)}`:this.empty(a1,"audit.none",this.say("audit.none_next")))}
</section>`}entry({at:C,event:H,title:e,who:L,via:t,detail:i}){return o`<li>
<p>
${O(this.words.name("event",H),T2[H])} <span class="text">${e}</span>
</p>
${i&&H!=="proposed"?o`<p class="quiet text">${i}</p>`:a}
<p class="quiet">
${S(L,t&&this.words.name("source",t),this.words.moment(C))}
</p>
</li>`}};n([m()],T1.prototype,"offset",2),T1=n([v("keepsake-audit")],T1);var o3=10,i3=["pending","approved","applying"],l1=class extends u{constructor(){super(...arguments);this.chosen=null;this.offset=0;this.list=new Z(this,"proposals/list",["proposals"],()=>this.home.overview.admin?{}:null)}render(){return this.home.overview.admin?o`<div class="columns">
<div class="stack">
${this.result(this.list,({proposals:C,include_missing:H})=>this.proposals(C,H))}
</div>
<keepsake-audit .home=${this.home}></keepsake-audit>
</div>`:o`<section class="card">
${this.empty(I,"decisions.admins_only",this.say("decisions.admins_only_next"))}
</section>`}proposals(C,H){let e=C.filter(({id:s})=>s===this.chosen),L=C.filter(({id:s})=>s!==this.chosen),t=[...e,...L.filter(({status:s})=>i3.includes(s))],i=L.filter(({status:s})=>!i3.includes(s)),M=o`<a class="button" href="/config/repairs"
>${this.say("decisions.open_repairs")}</a
>`,A=(s,d)=>_(s,({id:p})=>p,p=>o`<keepsake-proposal
.home=${this.home}
.proposal=${p}
.full=${d}
></keepsake-proposal>`);return o`${this.chosen&&!e.length?k("plain",Q1,this.say("decisions.gone")):a}
${H&&t.length?k("careful",H2,this.say("decisions.include_missing"),M):a}
${t.length?A(t,!0):o`<section class="card">
${this.empty(G2,"decisions.none",this.say("decisions.none_next"))}
</section>`}
${i.length?o`<h2>${this.say("decisions.earlier")}</h2>`:a}
${A(i.slice(this.offset,this.offset+o3),!1)}
${this.pager(this.offset,o3,i.length,s=>this.offset=s)}`}};n([h({attribute:!1})],l1.prototype,"chosen",2),n([m()],l1.prototype,"offset",2),l1=n([v("keepsake-decisions")],l1);var l2=new Map,M3=r=>[...r.querySelectorAll("[name]")],a3=r=>r.type==="checkbox",v2=class{constructor(V,C){this.key=V;this.back=C;this.hasHistoryEntry=!1;this.wentBack=()=>{this.hasHistoryEntry=!1,this.back()}}get exists(){return l2.has(this.key)}note(V){let C=M3(V).map(H=>[H.name,a3(H)?H.checked:H.value]);l2.set(this.key,new Map(C)),this.catchBack()}restore(V){for(let C of M3(V)){let H=l2.get(this.key)?.get(C.name);H!==void 0&&(a3(C)?C.checked=!!H:C.value=String(H),C.dispatchEvent(new Event("change")))}this.catchBack()}discard(){l2.delete(this.key)}release(){removeEventListener("popstate",this.wentBack),this.hasHistoryEntry&&history.state?.keepsakeDraft&&history.back(),this.hasHistoryEntry=!1}catchBack(){this.hasHistoryEntry||(this.hasHistoryEntry=!0,history.pushState({keepsakeDraft:!0},""),addEventListener("popstate",this.wentBack))}};var b=class extends u{constructor(){super(...arguments);this.failure=""}draftKey(){return this.localName}async firstUpdated(){this.dialog.showModal();let C=this.renderRoot.querySelector("form");C&&(this.draft=new v2(this.draftKey(),()=>this.close()),this.draft.exists&&(this.draft.restore(C),await this.updateComplete,this.draft.restore(C)))}disconnectedCallback(){super.disconnectedCallback(),this.draft?.release()}failed(C){this.failure=C}close(){this.home.frame.taps.uncover(this.dialog),this.dialog.close()}finishForm(){this.draft?.discard(),this.close()}form(C,H,e){return o`<form class="stack" @submit=${i=>{i.preventDefault(),this.failure="",e(new FormData(i.target))}} @input=${i=>this.draft?.note(i.currentTarget)}>
${C}
<div class="row end actions">
${y("form",this.say("cancel"),()=>this.finishForm())}
<button class="main">${H}</button>
</div>
</form>`}render(){return o`<dialog aria-labelledby="heading" @close=${()=>{this.draft?.exists&&this.home.frame.toast(this.say("draft_kept")),this.dispatchEvent(new Event("closed"))}}>
<div class="stack">
<header class="row">
<h2 id="heading" class="grow text">${this.heading()}</h2>
${B(I1,this.say("close"),()=>this.close())}
</header>
${this.failure?k("bad",q,this.failure):a}
${this.body()}
</div>
</dialog>`}};b.styles=[g,c`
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
`],n([m()],b.prototype,"failure",2),n([d1("dialog")],b.prototype,"dialog",2);var z1=class extends b{constructor(){super(...arguments);this.agreed=!1}heading(){return this.question.heading}body(){let C=()=>{this.agreed=!0,this.close()};return o`<p class="text">${this.question.text}</p>
<div class="row end">
<button autofocus @click=${this.close}>${this.say("cancel")}</button>
${y("question",this.question.action,C,this.question.danger?"main danger":"main")}
</div>`}};n([h({attribute:!1})],z1.prototype,"question",2),z1=n([v("keepsake-confirm")],z1);var u2=class{constructor(V){this.frame=V;this.listeners=new Set;this.words=new m2(V.hass)}ask(V,C={}){return this.frame.hass.callWS({type:`keepsake/${V}`,...C})}async call(V,C={}){let{response:H}=await this.frame.hass.callWS({type:"call_service",domain:"keepsake",service:V,service_data:C,return_response:!0});return H}listen(V){return this.listeners.add(V),()=>this.listeners.delete(V)}changed(...V){this.listeners.forEach(C=>C(V))}nameOf(V){return this.overview.people.find(H=>H.person===V)?.name??this.words.say("someone")}async explain(V){let C=V??{};if(C.code==="unauthorized")return this.words.say("error.unauthorized");if(C.code==="unknown_command")return this.words.say("error.starting");if(C.translation_domain==="keepsake"){let H=`component.keepsake.exceptions.${C.translation_key}.message`,e=await this.frame.hass.loadBackendTranslation("exceptions","keepsake").then(L=>L(H,C.translation_placeholders),()=>"");if(e)return e}return typeof C.code!="string"?this.words.say("error.connection"):C.code==="unknown_error"||!C.message?this.words.say("error.unknown"):C.message}};var n3=6,H0=[...Array(24).keys()],V0=[...Array(7).keys()],t1=class extends u{constructor(){super(...arguments);this.offset=0;this.found=new Z(this,"habits/list",["learning"])}render(){return o`<section class="card">
<h2>${this.say("habits.heading")}</h2>
${this.result(this.found,({habits:C,days_recorded:H})=>C.length?this.habits(C):this.empty(q2,"habits.none",this.say("habits.none_next",{count:H})))}
</section>`}habits(C){let H=C.filter(({id:e})=>e===this.chosen);return o`<p class="quiet text">${H[0]?.text??this.say("habits.help")}</p>
${this.heatMap(H.length?H:C)}
<ul>
${C.slice(this.offset,this.offset+n3).map(e=>this.habit(e))}
</ul>
${this.pager(this.offset,n3,C.length,e=>this.offset=e)}`}heatMap(C){let{words:H}=this,e=V0.map(s=>H0.map(d=>C.reduce((p,{grid:l})=>p+(l[s]?.[d]??0),0))),L=Math.max(1,...e.flat()),t=Math.max(0,e.flat().indexOf(L)),i=(s,d)=>`${H.weekday(s)} ${H.hour(d)}`,M=s=>`--heat: ${s?Math.round(25+75*s):0}%`,A=(s,d,p)=>o`<i
style=${M(s/L)}
title=${S(i(d,p),this.say("times",{count:s}))}
></i>`;return o`<div
class="map"
role="img"
aria-label=${this.say("habits.map",{when:i(Math.floor(t/24),t%24)})}
>
${e.map((s,d)=>o`<span>${H.weekday(d)}</span>${s.map((p,l)=>A(p,d,l))}`)}
<span></span
>${[0,6,12,18].map(s=>o`<span class="hour">${H.hour(s)}</span>`)}
</div>
<div class="legend" aria-hidden="true">
${this.say("habits.less")}
${[0,.1,.5,1].map(s=>o`<i style=${M(s)}></i>`)}
${this.say("habits.more")}
</div>`}habit({id:C,text:H,evidence:e,hits:L,chances:t,last_seen:i,status:M,proposal_id:A}){let s=C===this.chosen,d=i&&this.say("habits.last_seen",{day:this.words.date(i)});return o`<li>
<button
class="item"
aria-pressed=${s}
@click=${()=>this.chosen=s?void 0:C}
>
<span class="grow">
<span class="text block">${H}</span>
<span class="quiet">${S(e,d)}</span>
</span>
${M==="fading"?O(this.say("habits.fading")):a}
<span class="sure" aria-hidden="true"
><b style="width: ${100*L/t}%"></b
></span>
</button>
${A&&this.home.overview.admin?o`<a href="/keepsake/decisions?proposal=${encodeURIComponent(A)}"
>${this.say("habits.proposal")}</a
>`:a}
</li>`}};t1.styles=[g,c`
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
`],n([m()],t1.prototype,"chosen",2),n([m()],t1.prototype,"offset",2),t1=n([v("keepsake-habits")],t1);var z2=6,o1=class extends u{constructor(){super(...arguments);this.query="";this.offset=0;this.list=new Z(this,"roles/list",["roles"])}render(){return o`<section class="card">
<h2>${this.say("roles.heading")}</h2>
<p class="quiet">${this.say("roles.help")}</p>
${this.result(this.list,({entities:C})=>this.devices(C))}
</section>`}devices(C){if(!C.length)return o`<p>${this.say("roles.none")}</p>`;let H=C.filter(({name:t,entity_id:i,role:M})=>[t,i,this.words.name("role",M)].join().toLowerCase().includes(this.query)),e=t=>{this.query=F(t).trim().toLowerCase(),this.offset=0},L=this.say("roles.search");return o`${C.length>z2?o`<input type="search" aria-label=${L} placeholder=${L} @input=${e} />`:a}
${H.length?o`<ul class="list">
${_(H.slice(this.offset,this.offset+z2),({entity_id:t})=>t,t=>this.device(t))}
</ul>`:this.empty(J1,"memory.no_match",this.say("roles.no_match_next"))}
${this.pager(this.offset,z2,H.length,t=>this.offset=t)}`}device(C){let{name:H,role:e,chosen:L,choices:t}=C,i=this.say("roles.guess",{role:this.words.name("role",e)});return o`<li>
<label>
<span class="text">${H}</span>
<select @change=${M=>this.choose(C,M.target)}>
<option value="" .selected=${!L}>
${L?this.say("roles.decide"):i}
</option>
${t.map(M=>o`<option value=${M} .selected=${L&&M===e}>
${this.words.name("role",M)}
</option>`)}
</select>
</label>
</li>`}async choose({entity_id:C,name:H,role:e,chosen:L},t){let i=s=>this.home.ask("roles/set",{entity_id:C,role:s||null}),[M,A]=[L?e:"",t.value];try{await i(A);let s=A?this.words.name("role",A):this.say("roles.decide");this.home.frame.toast(this.say("roles.saved",{name:H,role:s}),()=>i(M))}catch(s){t.value=M,this.failed(await this.home.explain(s))}this.home.changed("roles")}};o1.styles=[g,c`
label .text {
font-weight: 500;
}
`],n([m()],o1.prototype,"query",2),n([m()],o1.prototype,"offset",2),o1=n([v("keepsake-roles")],o1);var s3=10,R1=class extends u{constructor(){super(...arguments);this.offset=0;this.page=new Z(this,"rules/list",["learning","turns"],()=>({offset:this.offset,limit:s3}))}render(){return o`<section class="card">
<h2>${this.say("rules.heading")}</h2>
${this.result(this.page,({rules:C,total:H})=>H?o`<p class="quiet">${this.say("rules.help")}</p>
<ul class="list">
${_(C,({id:e})=>e,e=>this.rule(e))}
</ul>
${this.pager(this.offset,s3,H,e=>this.offset=e)}`:this.empty(G1,"rules.none",this.say("rules.none_next")))}
</section>`}rule({id:C,phrases:H,does:e,origin:L,room:t,private:i,uses:M,enabled:A,problem:s,can_export:d,automation_id:p}){let[l="",...f]=H,w=M1=>this.say("quoted",{text:M1}),S1=S(this.words.name("origin",L),p&&this.say("rules.automated"),t,i&&this.say("private"),this.say("rules.uses",{count:M}));return o`<li class="row wrap end">
<div class="grow" style="flex-basis: 14em">
<strong class="text">${w(l)}</strong>
${f.length?o`<p class="text quiet clamp">${f.map(w).join(" ")}</p>`:a}
<p class="text">${e.join(`
`)}</p>
<p class="quiet">${S1}</p>
${s?O(s,"careful"):a}
</div>
<div class="row">
${d?P1(C,V5,this.say("rules.export"),()=>this.export(C)):a}
${P1(C,U1,this.say("rules.delete_this",{name:l}),()=>this.delete(C,l,!!p))}
${p2(l,A,M1=>this.switch(C,l,M1))}
</div>
</li>`}switch(C,H,e){let L=t=>this.home.ask("rules/set_enabled",{rule_id:C,enabled:t});return this.attempt("learning",async()=>{await L(e),this.home.frame.toast(this.say(e?"rules.on":"rules.off",{name:H}),()=>L(!e))})}export(C){return this.attempt("proposals",async()=>{await this.home.ask("rules/export",{rule_id:C}),this.home.frame.toast(this.say("rules.exported"))})}async delete(C,H,e){await this.home.frame.confirm({heading:this.say("rules.delete_this",{name:H}),text:this.say(e?"rules.delete_automation_help":"rules.delete_help"),action:this.say("delete"),danger:!0})&&await this.attempt("learning",async()=>{let{proposal_id:t}=await this.home.ask("rules/delete",{rule_id:C});this.home.frame.toast(this.say(t?"rules.removal_proposed":"rules.deleted",{name:H}))})}};n([m()],R1.prototype,"offset",2),R1=n([v("keepsake-rules")],R1);var v1=class extends u{constructor(){super(...arguments);this.days=7;this.usage=new Z(this,"rules/usage",["turns"],()=>({days:this.days}))}render(){let C=[7,30,90].map(H=>[H,this.say("days",{count:H})]);return o`<section class="card">
<h2>${this.say("usage.heading")}</h2>
${m1(this.say("show"),C,this.days,H=>this.days=H)}
${this.result(this.usage,({days:H})=>this.chart(H))}
</section>`}chart(C){let{words:H}=this,e=C.reduce((A,s)=>A+s.without_model,0),L=C.reduce((A,s)=>A+s.with_model,e);if(!L)return this.empty(K2,"usage.none",this.say("usage.none_next"));let t=Math.max(...C.map(A=>A.with_model+A.without_model)),i=this.say("usage.summary",{without:e,total:L}),M=({date:A,with_model:s,without_model:d})=>o`<div
title=${this.say("usage.day",{day:H.date(A),with_model:s,without_model:d})}
>
<i class="with" style="height: ${100*s/t}%"></i>
<i class="without" style="height: ${100*d/t}%"></i>
</div>`;return o`<div>
<p class="share">${H.number(e/L,{style:"percent"})}</p>
<p class="quiet">${i}</p>
</div>
<div class="bars ${C.length>30?"long":""}" role="img" aria-label=${i}>
${C.map(M)}
</div>
<div class="legend axis">
<span>${H.date(C[0].date)}</span><span>${H.day(C.at(-1).date)}</span>
</div>
<div class="legend">
<span><i class="without"></i>${this.say("usage.without")}</span>
<span><i class="with"></i>${this.say("usage.with")}</span>
</div>`}};v1.styles=[g,c`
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
`],n([m()],v1.prototype,"days",2),v1=n([v("keepsake-usage")],v1);var d3=6,e0=["added","removed","altered"],A3=(r,{cause:V,title:C})=>V==="rollback"?C:r.name("cause",V),u1=class extends u{constructor(){super(...arguments);this.offset=0;this.list=new Z(this,"versions/list",["learning","persona"])}render(){return o`<section class="card">
<h2>${this.say("versions.heading")}</h2>
${this.result(this.list,({versions:C})=>C.length?o`<ol>
${C.slice(this.offset,this.offset+d3).map(H=>this.version(H))}
</ol>
${this.pager(this.offset,d3,C.length,H=>this.offset=H)}`:this.empty(a1,"versions.none",this.say("versions.none_next")))}
</section>
${this.opened?o`<keepsake-diff
.home=${this.home}
.version=${this.opened}
@closed=${()=>this.opened=void 0}
></keepsake-diff>`:a}`}version(C){return o`<li>
<button class="item" @click=${()=>this.opened=C}>
<span class="badge ${C.current?"accent":"plain"}">${C.version}</span>
<span class="grow">
<span class="block">${A3(this.words,C)}</span>
<span class="quiet">${S(this.words.moment(C.when),C.summary)}</span>
</span>
${C.current?O(this.say("versions.current"),"good"):a}
</button>
</li>`}};n([m()],u1.prototype,"offset",2),n([m()],u1.prototype,"opened",2),u1=n([v("keepsake-versions")],u1);var x1=class extends b{constructor(){super(...arguments);this.diff=new Z(this,"versions/diff",[],()=>({version:this.version.version}))}heading(){return this.say("versions.version",{number:this.version.version})}body(){let{version:C,current:H,when:e,can_undo:L}=this.version,t=String(C);return o`<p class="quiet">
${S(A3(this.words,this.version),this.words.moment(e))}
</p>
${this.result(this.diff,({changes:i})=>i.length?o`<div>
${i.map((M,A)=>this.change(M,i[A-1]))}
</div>`:o`<p>${this.say("versions.no_changes")}</p>`)}
<div class="row wrap end actions">
${H?a:y(t,[x(p5),this.say("versions.restore")],()=>this.rollBack(C))}
${L?y(t,[x(C2),this.say("versions.undo")],()=>this.undo(C)):a}
</div>`}change({what:C,text:H,file:e,field:L,before:t,after:i},M){let A=e!==M?.file||L!==M.field,s=L.split(".").map(d=>this.words.name(e==="banks"?"banks":"field",d));return o`${A?o`<h3>${S(this.words.name("file",e),...s)}</h3>`:a}
${e0.includes(C)?[t===null?a:o`<del class="text bad">${t}</del>`,i===null?a:o`<ins class="text good">${i}</ins>`]:o`<p class="told text plain">${H}</p>`}`}undo(C){let H=e=>this.home.ask("versions/undo",{version:e});return this.attempt("learning",async()=>{let e=await H(C);this.close(),this.home.frame.toast(this.say("versions.undone",{number:C}),()=>H(e.version))})}async rollBack(C){await this.home.frame.confirm({heading:this.say("versions.restore_ask",{number:C}),text:this.say("versions.restore_help"),action:this.say("versions.roll_back")})&&await this.attempt("learning",async()=>{let e=await this.home.call("rollback",{version:C});this.close(),this.home.frame.toast(this.say("versions.restored",{number:C}),()=>this.home.ask("versions/undo",{version:e.version}))})}};x1.styles=[b.styles,c`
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
`],n([h({attribute:!1})],x1.prototype,"version",2),x1=n([v("keepsake-diff")],x1);var x2=class extends u{render(){let{home:V}=this;return o`<div class="columns">
<div class="stack">
<keepsake-habits .home=${V}></keepsake-habits>
<keepsake-rules .home=${V}></keepsake-rules>
</div>
<div class="stack">
<keepsake-usage .home=${V}></keepsake-usage>
${V.overview.admin?o`<keepsake-versions .home=${V}></keepsake-versions><keepsake-roles .home=${V}></keepsake-roles>`:a}
</div>
</div>`}};x2=n([v("keepsake-learning")],x2);var p3=["facts","preferences","goals","experience","emotions","sessions","history","versions"];var m3=s2(class extends A1{constructor(){super(...arguments),this.key=a}render(r,V){return this.key=r,V}update(r,[V,C]){return V!==this.key&&(d2(r),this.key=V),C}});var c2=["facts","preferences","goals","experience","emotions"],L0=["problem","solution","root_cause","applies_to"],G=class extends b{constructor(){super(...arguments);this.mayChangeOwner=!1}get kind(){return this.memory?.bank??(this.bank&&c2.includes(this.bank)?this.bank:"facts")}draftKey(){return`memory ${this.memory?.id}`}heading(){return this.say(this.memory?"memory.edit_heading":"memory.add_heading")}body(){let{memory:C}=this,H=o`<label>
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
${P(this.say("memory.until"),o`<input type="date" name="expires" value=${this.expiry} />`)}
</div>
<label class="check">
<input type="checkbox" name="vital" ?checked=${C?.vital} />
${this.say("memory.vital_help")}
</label>
${C?o`<p class="quiet">${this.say(this.mayChangeOwner?"memory.edit_owner_help":"memory.edit_help")}</p>`:a}`;return this.form(H,this.say("save"),e=>this.save(e))}get expiry(){return this.memory?.expires?this.words.dateOf(this.memory.expires):""}named(C,H,e){return U(H.map(L=>[L,this.words.name(C,L)]),e)}kindField(){let C=H=>this.bank=F(H);return P(this.say("memory.kind"),o`<select name="bank" @change=${C}>
${this.named("bank",c2,this.kind)}
</select>`)}ownerField(){let C=this.home.overview.people.map(({person:e,name:L})=>[e,this.say("memory.private_to",{name:L})]);this.kind!=="emotions"&&C.unshift(["",this.say("household")]);let H=this.memory?this.memory.person??"":this.person??(this.kind==="emotions"?this.home.overview.person:"");return P(this.say("memory.whose"),o`<select
name="person"
@change=${e=>this.person=F(e)||void 0}
>
${m3(this.kind==="emotions",U(C,H))}
</select>`)}experience(){let C=this.memory?.details??{};return L0.filter(H=>H==="solution"||C[H]).map(H=>P(this.words.name("field",H),o`<textarea
name=${H}
rows="2"
.defaultValue=${String(C[H]??"")}
></textarea>`))}goal(){let{priority:C="P1",status:H="open",due:e=""}=this.memory?.details??{};return o`${P(this.say("field.priority"),o`<select name="priority">
${this.named("priority",["P0","P1","P2"],C)}
</select>`)}
${P(this.say("field.status"),o`<select name="status">
${this.named("status",["open","done","dropped"],H)}
</select>`)}
${P(this.say("field.due"),o`<input type="date" name="due" value=${String(e)} />`)}`}save(C){let H={};return C.forEach((e,L)=>H[L]=String(e).trim()||null),H.text=C.get("text"),C.has("vital")===!!this.memory?.vital?delete H.vital:H.vital=C.has("vital"),this.memory&&(C.get("expires")===this.expiry&&delete H.expires,this.mayChangeOwner&&H.person!==this.memory.person&&(H.owner=H.person??"household"),Object.assign(H,{memory_id:this.memory.id,person:this.memory.person})),this.attempt("memories",async()=>{let{status:e}=await this.home.ask(this.memory?"memories/edit":"memories/add",H);this.finishForm(),H.owner&&this.dispatchEvent(new Event("moved")),this.home.frame.toast(this.words.name("saved",e))})}};n([h({attribute:!1})],G.prototype,"memory",2),n([h({attribute:!1})],G.prototype,"person",2),n([h({attribute:!1})],G.prototype,"bank",2),n([h({attribute:!1})],G.prototype,"mayChangeOwner",2),G=n([v("keepsake-memory-form")],G);var r0={response_style:"",interests:[]},c1=class extends u{constructor(){super(...arguments);this.person=null;this.persona=new Z(this,"persona/get",["persona"]);this.profile=new Z(this,"profile/get",["persona"],()=>this.person?{person:this.person}:null)}render(){return o`<div class="stack">
<section class="card">
${this.result(this.persona,C=>this.soul(C))}
</section>
<section class="card">
${this.person?this.result(this.profile,({traits:C})=>this.resident(this.person,C)):this.empty($2,"profile.no_person",this.say("profile.no_person_next"))}
</section>
</div>
${this.editing?o`<keepsake-traits-form
.home=${this.home}
.editing=${this.editing}
@closed=${()=>this.editing=void 0}
></keepsake-traits-form>`:a}`}soul({soul:C,guidelines:H}){let e=this.say("persona.heading"),L=t=>this.home.ask("persona/update",{changes:t});return o`${this.headline({heading:e,traits:C,save:L},this.home.overview.admin)}
${this.traits(C)}
${H.length?o`<details>
<summary>${this.say("persona.guidelines")}</summary>
<ul class="list">
${H.map(t=>o`<li class="text">${t}</li>`)}
</ul>
</details>`:a}`}resident(C,H){let e=this.say("profile.heading",{name:this.home.nameOf(C)}),L=t=>this.home.ask("profile/update",{person:C,changes:t});return o`${this.headline({heading:e,traits:{...r0,...H},save:L},!0)}
${Object.values(H).some(t=>t.length)?this.traits(H):o`<p class="quiet">${this.say("profile.none")}</p>`}`}headline(C,H){let e=this.say("edit_this",{name:C.heading});return o`<div class="row">
<h2 class="grow text">${C.heading}</h2>
${H?B(Y1,e,()=>this.editing=C):a}
</div>`}traits(C){return N(Object.entries(C).map(([H,e])=>[this.words.name("field",H),R2(e)]))}};n([h({attribute:!1})],c1.prototype,"person",2),n([m()],c1.prototype,"editing",2),c1=n([v("keepsake-persona")],c1);var R2=r=>Array.isArray(r)?r.join(`
`):r,F1=class extends b{draftKey(){return JSON.stringify([this.editing.heading,this.editing.traits])}heading(){return this.editing.heading}body(){let V=Object.entries(this.editing.traits).map(([C,H],e)=>{let L=this.words.name("field",C),t=Array.isArray(H);return o`<label>
<span class="quiet">${t?this.say("one_a_line",{name:L}):L}</span>
<textarea
name=${C}
rows=${t||H.length>40?3:1}
?autofocus=${!e}
.defaultValue=${R2(H)}
></textarea>
</label>`});return this.form(V,this.say("save"),C=>this.save(C))}save(V){let C={};for(let[H,e]of Object.entries(this.editing.traits)){let L=String(V.get(H)).trim();L!==R2(e)&&(C[H]=Array.isArray(e)?L.split(`
`).filter(t=>t.trim()):L)}return this.attempt("persona",async()=>{await this.editing.save(C),this.finishForm()})}};n([h({attribute:!1})],F1.prototype,"editing",2),F1=n([v("keepsake-traits-form")],F1);var t0={facts:i5,preferences:r5,goals:e5,experience:H2,emotions:H5,sessions:n5,history:n1,versions:a1};function h2(r,V,C){let{words:H}=r,e=["sessions","history","versions"].includes(V.bank);return o`<li>
<button class="item" @click=${C}>
<span class="badge ${e?"plain":"accent"}">${x(t0[V.bank])}</span>
<span class="grow">
<span class="text clamp">${V.text}</span>
<span class="row wrap">
<span class="quiet"
>${S(H.name("bank",V.bank),H.day(H.dateOf(V.when)),H.name("source",V.source))}</span
>
${V.person?O(r.nameOf(V.person),"plain",I):a}
${V.vital?O(H.say("memory.vital"),"accent",M5):a}
${V.inferred?O(H.say("memory.inferred"),"careful"):a}
${V.corrected?O(H.say("memory.corrected"),"careful"):a}
${V.expired?O(H.say("memory.expired")):a}
</span>
</span>
</button>
</li>`}var h1=class extends b{constructor(){super(...arguments);this.editing=!1;this.story=new Z(this,"memories/get",["memories"],()=>({memory_id:this.memory.id,person:this.memory.person??void 0}))}heading(){return this.words.name("bank",this.memory.bank)}body(){return this.result(this.story,({memory:C,earlier:H,sources:e,may_change_owner:L})=>o`<p class="text" style="font-size: 1.15em">${C.text}</p>
${this.about(C)} ${this.related(this.say("memory.sources"),e)}
${this.related(this.say("memory.earlier"),H)} ${this.actions(C)}
${this.editing?o`<keepsake-memory-form
.home=${this.home}
.memory=${C}
.mayChangeOwner=${L}
@closed=${()=>this.editing=!1}
@moved=${()=>this.close()}
></keepsake-memory-form>`:a}`)}about(C){let{words:H}=this,{person:e,reinforced:L,expires:t}=C,i=C.bank==="versions"?{}:C.details;return N([[this.say("memory.whose"),e?this.say("memory.private_to",{name:this.home.nameOf(e)}):this.say("household")],[this.say("memory.source"),S(H.name("source",C.source),C.speaker)],[this.say("memory.when"),H.moment(C.when)],[this.say("memory.inferred"),C.inferred&&this.say("memory.inferred_help")],[this.say("memory.repeated"),L&&this.say("times",{count:L})],[this.say("memory.faded"),C.faded&&this.say("memory.faded_help")],[this.say(C.expired?"memory.expired":"memory.expires"),t&&H.moment(t)],[this.say("memory.tags"),C.tags.join(", ")],...Object.entries(i).map(([M,A])=>[H.name("field",M),this.detail(M,A)])])}detail(C,H){if(Array.isArray(H))return H.map(e=>this.detail(C,e)).join(`
`);if(typeof H=="object"){let{date:e,note:L}=H??{};return e&&L?S(this.words.date(e),L):JSON.stringify(H)}return this.memory.bank!=="goals"?String(H):C==="due"?this.words.date(String(H)):C==="priority"||C==="status"?this.words.name(C,String(H)):String(H)}related(C,H){return H.length?o`<h3>${C}</h3>
<ol class="list">
${H.map(({text:e,when:L,source:t,speaker:i,details:M})=>o`<li>
<p class="text">${e}</p>
${N([[this.say("field.solution"),M.solution]])}
<p class="quiet">
${S(i,this.words.moment(L),this.words.name("source",t))}
</p>
</li>`)}
</ol>`:a}actions(C){if(C.bank==="versions"&&!this.home.overview.admin)return a;let H=C.person&&C.person===this.home.overview.person&&C.bank!=="emotions";return o`<div class="row wrap end actions">
${y(this.memory.id,[x(U1),this.say("memory.forget")],()=>this.forget(C),"danger")}
${H?y(this.memory.id,[x(D2),this.say("memory.share")],()=>this.share(C)):a}
${c2.includes(C.bank)?o`<button @click=${()=>this.editing=!0}>
${x(Y1)}${this.say("edit")}
</button>`:a}
</div>`}forget({id:C,person:H}){return this.finish("forget",()=>this.home.call("forget",{id:C,person:H??void 0}))}share({id:C}){return this.finish("share",()=>this.home.call("share_memory",{id:C}))}async finish(C,H){await this.home.frame.confirm({heading:this.say(`memory.${C}_ask`),text:this.say(`memory.${C}_help`),action:this.say(`memory.${C}`),danger:C==="forget"})&&await this.attempt("memories",async()=>{await H(),this.close(),this.home.frame.toast(this.say(`memory.${C}_done`))})}};n([h({attribute:!1})],h1.prototype,"memory",2),n([m()],h1.prototype,"editing",2),h1=n([v("keepsake-story")],h1);var o0=50*1024*1024,i0=".txt,.text,.md,.markdown,.csv,.tsv,.json,.jsonl,.ndjson,text/*,application/json",i1=class extends u{constructor(){super(...arguments);this.report=[]}render(){let C=this.person?this.say("transfer.help_person",{name:this.home.nameOf(this.person)}):this.say("transfer.help");return o`<section class="card">
<h2>${this.say("transfer.heading")}</h2>
<p class="quiet">${C}</p>
<div class="row wrap">
<button @click=${this.download}>${x(C5)}${this.say("transfer.export")}</button>
<button @click=${()=>this.picker.click()}>
${x(u5)}${this.say("transfer.import")}
</button>
<input type="file" accept=${i0} hidden @change=${this.upload} />
</div>
<div role="status">${this.report.map(H=>o`<p class="text">${H}</p>`)}</div>
</section>`}get query(){return this.person?`?person=${encodeURIComponent(this.person)}`:""}failed(C){this.report=[C]}download(){return this.attempt("status",async()=>{let{path:C}=await this.home.frame.hass.callWS({type:"auth/sign_path",path:`/api/keepsake/export${this.query}`});Object.assign(document.createElement("a"),{href:C,download:""}).click()})}async upload(){let C=this.picker.files?.[0];if(!C)return;let{home:{frame:H},person:e}=this;await this.attempt("memories",async()=>{if(C.size>o0)return this.failed(this.say("transfer.too_large"));this.report=[this.say("transfer.importing")];let L=await H.hass.fetchWithAuth(`/api/keepsake/import${this.query}`,{method:"POST",body:C}),t=await L.json();if(!L.ok)throw t;this.report=this.explain(t,e)}),this.picker.value=""}explain(C,H){let{imported:e,skipped:L,reasons:t,private:i=0,unknown_people:M=[]}=C,A=[this.say("transfer.imported",{imported:e,skipped:L})];H&&e?A.push(this.say("transfer.went_to",{name:this.home.nameOf(H)})):e&&A.push(this.say("transfer.split",{shared:e-i,owned:i}));for(let[s,d]of Object.entries(t))A.push(this.say("transfer.reason",{reason:this.words.name("skipped",s),count:d}));return M.length&&A.push(this.say("transfer.unknown_people",{names:M.join(", ")})),A}};n([h({attribute:!1})],i1.prototype,"person",2),n([d1("input")],i1.prototype,"picker",2),n([m()],i1.prototype,"report",2),i1=n([v("keepsake-transfer")],i1);var F2=20,M0=250,l3="household",T=class extends u{constructor(){super(...arguments);this.query="";this.owner="";this.cursors=[];this.adding=!1;this.page=new Z(this,"memories/list",["memories"],()=>({query:this.query||void 0,bank:this.bank,owner:this.owner||void 0,cursor:this.cursors.at(-1),limit:F2}))}get named(){return this.owner&&this.owner!==l3?this.owner:void 0}render(){let{home:C}=this,H=this.named??C.overview.person;return o`<div class="columns">
<section class="card">
<h2>${this.say("memory.heading")}</h2>
${this.filters()} ${this.result(this.page,e=>this.list(e))}
</section>
<div class="stack">
<keepsake-persona .home=${C} .person=${H}></keepsake-persona>
${C.overview.admin?o`<keepsake-transfer .home=${C} .person=${this.named}></keepsake-transfer>`:a}
</div>
</div>
${this.opened?o`<keepsake-story
.home=${C}
.memory=${this.opened}
@closed=${()=>this.opened=void 0}
></keepsake-story>`:a}
${this.adding?o`<keepsake-memory-form
.home=${C}
.person=${this.named}
.bank=${this.bank}
@closed=${()=>this.adding=!1}
></keepsake-memory-form>`:a}`}filter(C){C(),this.cursors=[]}typed(C){let H=F(C).trim();clearTimeout(this.typing),this.typing=window.setTimeout(()=>this.filter(()=>this.query=H),M0)}filters(){let{people:C,person:H}=this.home.overview,e=[["",this.say(H?"memory.mine_and_shared":"household")],...H?[[l3,this.say("household")]]:[],...C.map(({person:i,name:M})=>[i,i===H?this.say("memory.mine"):this.say("memory.private_to",{name:M})])],L=this.page.value?.banks??{},t=p3.filter(i=>L[i]||i===this.bank).map(i=>[i,this.words.name("banks",i),this.words.number(L[i]??0)]);return o`<div class="row wrap" role="search">
<input
type="search"
maxlength="500"
aria-label=${this.say("memory.search")}
placeholder=${this.say("memory.search_hint")}
@input=${this.typed}
/>
<select
aria-label=${this.say("memory.whose")}
@change=${i=>this.filter(()=>this.owner=F(i))}
>
${U(e,this.owner)}
</select>
<button class="main" @click=${()=>this.adding=!0}>
${x(X1)}${this.say("memory.add")}
</button>
</div>
${t.length?m1(this.say("memory.kind"),[[void 0,this.say("all")],...t],this.bank,i=>this.filter(()=>this.bank=i)):a}
${this.named&&this.named!==H?k("careful",I,this.say("memory.someone_elses",{name:this.home.nameOf(this.named)})):a}`}list({memories:C,total:H,next:e}){if(!H)return this.query||this.bank||this.owner?this.empty(J1,"memory.no_match",this.say("memory.no_match_next")):this.empty($1,"memory.none",this.say("memory.none_next"));if(!C.length)return!this.page.isLoading&&this.cursors.length&&queueMicrotask(()=>this.cursors=this.cursors.slice(0,-1)),a;let L=this.cursors.length*F2,t=i=>{i<L?this.cursors=this.cursors.slice(0,-1):e&&e!==this.cursors.at(-1)&&(this.cursors=[...this.cursors,e])};return o`<ul aria-label=${this.say("memory.heading")}>
${_(C,({id:i})=>i,i=>h2(this.home,i,()=>this.opened=i))}
</ul>
${this.pager(L,F2,H,t)}`}};T.styles=[g,c`
input {
flex: 1 1 100%;
}
select {
flex: 1;
}
`],n([m()],T.prototype,"query",2),n([m()],T.prototype,"bank",2),n([m()],T.prototype,"owner",2),n([m()],T.prototype,"cursors",2),n([m()],T.prototype,"opened",2),n([m()],T.prototype,"adding",2),T=n([v("keepsake-memory")],T);var a0={never:"",daily:"FREQ=DAILY",weekdays:"FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",weekly:"FREQ=WEEKLY",fortnightly:"FREQ=WEEKLY;INTERVAL=2",monthly:"FREQ=MONTHLY",yearly:"FREQ=YEARLY"},E1=class extends b{constructor(){super(...arguments);this.people=[]}heading(){return this.say("reminders.add_heading")}body(){let C=this.home.overview.person,H=[...C?[[C,this.say("reminders.me")]]:[],["",this.say("household")],...this.people.filter(({id:i})=>i!==C).map(({id:i,name:M})=>[i,M])],e=Object.entries(a0).map(([i,M])=>[M,this.words.name("repeat",i)]),L=this.words.dateOf(),t=o`${P(this.say("reminders.text"),o`<textarea name="text" rows="2" maxlength="500" required autofocus></textarea>`)}
<div class="fields">
${P(this.say("reminders.day"),o`<input type="date" name="day" required min=${L} value=${L} />`)}
${P(this.say("reminders.time"),o`<input type="time" name="time" required />`)}
${P(this.say("reminders.repeat"),o`<select name="repeat">
${U(e,"")}
</select>`)}
${P(this.say("reminders.whom"),o`<select name="person">
${U(H,C??"")}
</select>`)}
</div>`;return this.form(t,this.say("save"),i=>this.save(i))}save(C){return this.attempt("reminders",async()=>{let{reminder:H,said:e}=await this.home.ask("reminders/add",{text:C.get("text"),at:`${C.get("day")}T${C.get("time")}`,repeat:C.get("repeat")||null,person:C.get("person")||null});this.finishForm(),this.home.frame.toast(e,()=>this.home.ask("reminders/cancel",{reminder_id:H.id}))})}};n([h({attribute:!1})],E1.prototype,"people",2),E1=n([v("keepsake-reminder-form")],E1);var v3=15,n0=[[10,"reminders.ten_minutes"],[60,"reminders.an_hour"],[1440,"reminders.a_day"]],Q=class extends u{constructor(){super(...arguments);this.offset=0;this.adding=!1;this.page=new Z(this,"reminders/list",["reminders"],()=>({offset:this.offset,limit:v3}))}render(){return o`<section class="card">${this.result(this.page,C=>this.list(C))}</section>
${this.adding&&this.page.value?o`<keepsake-reminder-form
.home=${this.home}
.people=${this.page.value.people}
@closed=${()=>this.adding=!1}
></keepsake-reminder-form>`:a}`}list({reminders:C,total:H}){return o`<div class="row">
<h2 class="grow">${this.say("tab.reminders")}</h2>
<button class="main" @click=${()=>this.adding=!0}>
${x(X1)}${this.say("memory.add")}
</button>
</div>
${H?o`<ul class="list">
${_(C,({id:e})=>e,e=>this.reminder(e))}
</ul>
${this.pager(this.offset,v3,H,e=>this.offset=e)}`:this.empty(g1,"reminders.none",this.say("reminders.none_next"))}`}reminder(C){let{text:H,person:e,person_name:L,from:t,when:i,status:M,delivered:A}=C,s=M!=="waiting",d=C.message?n1:C.repeat?A5:g1,p=e===this.home.overview.person,l=e?p?this.say("reminders.for_you"):this.say("reminders.for",{name:L??this.say("someone")}):this.say("reminders.for_household");return o`<li class="row">
<span class="badge ${s?"careful":"accent"}"
>${x(s?j2:d)}</span
>
<div class="grow">
<strong class="text">${H}</strong>
${!s||C.due?o`<p class="text when">${C.due&&!C.repeat?this.words.moment(C.due):i}</p>`:a}
<p class="quiet">
${S(l,t!==L&&t&&this.say("reminders.from",{name:t}))}
</p>
${s?O(S(this.say(`reminder.${M}`),A&&this.words.moment(A)),"careful"):a}
<div class="row wrap buttons">${this.buttons(C)}</div>
</div>
</li>`}buttons(C){let{id:H,due:e,status:L}=C,t=(M,A)=>y([H,e,L,M].join(),M,A,"flat");if(this.snoozing===H)return o`${n0.map(([M,A])=>t(this.say(A),()=>this.change("snooze",C,{minutes:M})))}
${t(this.say("reminders.keep"),()=>this.snoozing=void 0)}`;let i=e||L!=="waiting";return o`${t(this.say("reminders.done"),()=>this.change("done",C))}
${i?t(this.say("reminders.snooze"),()=>this.snoozing=H):a}
${t(this.say("reminders.cancel"),()=>this.change("cancel",C))}`}change(C,{id:H,text:e},L={}){return this.attempt("reminders",async()=>{let{change_id:t,reminder:i}=await this.home.ask(`reminders/${C}`,{reminder_id:H,...L});this.snoozing=void 0;let M=i?.due&&this.say("reminders.next",{when:this.words.moment(i.due)});this.home.frame.toast(S(this.say(`reminders.after_${C}`,{text:e}),M),()=>this.home.ask("reminders/undo",{change_id:t}))})}};Q.styles=[g,c`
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
`],n([m()],Q.prototype,"offset",2),n([m()],Q.prototype,"adding",2),n([m()],Q.prototype,"snoozing",2),Q=n([v("keepsake-reminders")],Q);var Z2=class{constructor(V){this.roots=new Set;this.held=new Map;V.addEventListener("click",C=>this.check(C),{capture:!0})}willDraw(V){this.before||(this.before=this.look(),requestAnimationFrame(()=>this.compare())),this.roots.add(V)}forget(V){this.roots.delete(V)}uncover(V){let{top:C,bottom:H}=V.getBoundingClientRect();for(let e of this.look().keys()){let L=e.getBoundingClientRect();L.bottom>C&&L.top<H&&this.hold(e,!1)}}look(){let V=[...this.roots].flatMap(C=>[...C.querySelectorAll("[data-acts-on]")]);return new Map(V.map(C=>{let{x:H,y:e}=C.getBoundingClientRect();return[C,{subject:C.dataset.actsOn,x:H,y:e}]}))}compare(){let{before:V}=this;if(V){this.before=void 0;for(let[C,H]of this.look()){let e=V.get(C);e&&e.subject!==H.subject?this.hold(C,!0):(!e||Math.hypot(H.x-e.x,H.y-e.y)>4)&&this.hold(C,!1)}}}hold(V,C){let H=this.held.get(V);clearTimeout(H?.timer);let e=window.setTimeout(()=>{this.held.delete(V),V.removeAttribute("aria-disabled")},700);this.held.set(V,{timer:e,keysToo:C||!!H?.keysToo}),V.setAttribute("aria-disabled","true")}check(V){let C=V.composedPath().find(e=>e instanceof HTMLElement&&"actsOn"in e.dataset);if(!C)return;this.compare();let H=this.held.get(C);H&&(H.keysToo||V.detail>0)?(V.preventDefault(),V.stopPropagation()):this.hold(C,!0)}};var s0=8e3,d0=2e4,Z1=class extends u{constructor(){super(...arguments);this.serial=0}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}willUpdate(C){if(!C.has("confirmation"))return;this.home.frame.taps.uncover(this),this.serial+=1,clearTimeout(this.timer);let H=this.confirmation.undo?d0:s0;this.timer=window.setTimeout(()=>this.close(),H)}render(){let{text:C,undo:H}=this.confirmation,e=String(this.serial),L=()=>this.attempt("everything",async()=>{await H?.(),this.home.frame.toast(this.say("undone"))});return o`<div class="row">
<span class="text">${C}</span>
${H?y(e,this.say("undo"),L,"flat"):a}
${P1(e,I1,this.say("close"),()=>this.close())}
</div>`}close(){this.home.frame.taps.uncover(this),this.dispatchEvent(new Event("closed"))}};Z1.styles=[g,c`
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
`],n([h({attribute:!1})],Z1.prototype,"confirmation",2),Z1=n([v("keepsake-toast")],Z1);var A0=["remember","ask","remind","history"],p0="/config/integrations/integration/keepsake",u3="keepsake_checklist",J=class extends u{constructor(){super(...arguments);this.unreached=[];this.checklist=new Z(this,"checklist/get",["status"])}async firstUpdated(){let C=await this.home.frame.hass.callWS({type:"frontend/get_user_data",key:u3}).catch(()=>{});this.progress=C?.value??{}}render(){let C=this.checklist.value;if(!C?.new||!this.progress||this.progress.hidden)return a;let H=()=>this.attempt("status",async()=>{await this.note({hidden:!0}),this.home.frame.toast(this.say("start.hidden"),()=>this.note({hidden:!1}))});return o`<section class="card">
<div class="row">
<h2 class="grow">${this.say("start.heading")}</h2>
${y("checklist",this.say("start.hide"),H,"flat")}
</div>
<div class="columns">
${C.steps?this.steps(C.steps):a}
<div>
<h3>${this.say("start.try")}</h3>
<ul class="sentences">
${A0.map(e=>o`<li>${this.say("quoted",{text:this.say(`try.${e}`)})}</li>`)}
</ul>
</div>
</div>
</section>`}steps({assist:C,unlinked_logins:H,unlinked_chats:e,unreachable:L,channels:t}){let i=(d,p)=>o`<a class="button flat" href=${d}>${this.say(p)}</a>`,M=(d,p)=>o`<p class="quiet text">${d}</p>
${p}`,{encoder:A,pending:s}=this.search;return o`<ul class="list">
${this.step("start.assist",C,M(this.say("start.assist_help"),i("/config/voice-assistants/assistants","start.open_assist")))}
${this.step("start.people",!H.length&&!e.length&&!L.length,[L.length?M(this.say("start.unreachable_help",{names:L.join(", ")}),a):a,H.length?M(this.say("start.logins_help",{names:H.join(", ")}),i("/config/person","start.open_people")):a,e.length?M(this.say("start.chats_help",{names:e.join(", ")}),i(p0,"start.open_options")):a])}
${this.step("start.channel",t.every(({id:d})=>this.progress?.tested?.includes(d)),M(this.unreached.length?this.say("start.not_sent",{names:this.names(this.unreached)}):this.say("start.channel_help",{names:this.names(t)}),y("channels",this.say("start.test"),()=>this.test(),"flat")))}
${this.step("start.search",A==="ready"&&!s,M(this.say(`encoder.${A==="ready"?"loading":A}`),a))}
</ul>`}step(C,H,e){return o`<li class="row">
<span
class="badge ${H?"good":"plain"}"
role="img"
aria-label=${this.say(H?"start.done":"start.to_do")}
>${x(H?N1:J2)}</span
>
<div class="grow" style="padding-top: 5px">
<strong>${this.say(C)}</strong>${H?a:e}
</div>
</li>`}names(C){return C.map(({name:H})=>H??this.say("start.notifications")).join(", ")}test(){return this.attempt("status",async()=>{let{channels:C}=await this.home.ask("checklist/test_channels"),H=C.filter(({sent:e})=>e);this.unreached=C.filter(({sent:e})=>!e),await this.note({tested:H.map(({id:e})=>e)}),H.length&&this.home.frame.toast(this.say("start.sent",{names:this.names(H)}))})}async note(C){let H={...this.progress,...C};await this.home.frame.hass.callWS({type:"frontend/set_user_data",key:u3,value:H}),this.progress=H}};J.styles=[g,c`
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
`],n([h({attribute:!1})],J.prototype,"search",2),n([m()],J.prototype,"progress",2),n([m()],J.prototype,"unreached",2),J=n([v("keepsake-checklist")],J);var x3=15,m0=240,l0=4,c3={event:["plain",t5],interaction:["accent",n1],memory:["good",W2],error:["bad",q]},j=class extends u{constructor(){super(...arguments);this.offset=0;this.opened=[];this.day=new Z(this,"day",["day","memories"],()=>({date:this.date,kind:this.kind,offset:this.offset,limit:x3}))}render(){let C=this.day.value?.today??this.words.dateOf(),H=this.date??C,e=M=>{this.date=M<C?M:void 0,this.offset=0},L=M=>()=>e(B1(H,M)),t=M=>{M.target.validity.valid&&e(F(M))},i=Object.keys(c3).map(M=>[M,this.words.name("kind",M)]);return o`<section class="card">
<div class="row wrap">
<h2 style="flex: auto" aria-live="polite">${this.words.day(H,{weekday:"long"})}</h2>
<div class="row days">
${B(W1,this.say("today.day_before"),L(-1))}
<input
type="date"
required
min="2000-01-01"
max=${C}
aria-label=${this.say("today.pick_day")}
.value=${H}
@change=${t}
/>
${B(q1,this.say("today.day_after"),H<C&&L(1))}
</div>
</div>
${m1(this.say("show"),[[void 0,this.say("all")],...i],this.kind,M=>{this.kind=M,this.offset=0})}
${this.result(this.day,({entries:M,total:A})=>A?o`<ol>
${M.map(s=>this.entry(s))}
</ol>
${this.pager(this.offset,x3,A,s=>this.offset=s)}`:this.empty(v5,"today.no_entries",this.say("today.no_entries_next")))}
</section>`}entry({id:C,time:H,kind:e,text:L,speaker:t,reply:i,person:M}){let[A,s]=c3[e],d=[L,i??""].some(w=>w.length>m0||w.split(`
`).length>l0),p=this.opened.includes(C),l=d&&!p?"clamp":"",f=()=>this.opened=p?this.opened.filter(w=>w!==C):[...this.opened,C];return o`<li>
<span class="badge ${A}" role="img" aria-label=${this.words.name("kind",e)}
>${x(s)}</span
>
<div class="grow">
<span class="row stamp">
${M?o`<span class="quiet lock" role="img" aria-label=${this.say("private")} title=${this.say("private")}>${x(I)}</span>`:a}
<time class="quiet" datetime=${H}>${this.words.time(H)}</time>
</span>
<p class="text ${l}">${t?this.say("said",{speaker:t,text:L}):L}</p>
${i?o`<p class="text quiet ${l}">${i}</p>`:a}
${d?o`<button class="flat more" aria-expanded=${p} @click=${f}>${this.say(p?"show_less":"show_all")}</button>`:a}
</div>
</li>`}};j.styles=[g,c`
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
`],n([m()],j.prototype,"date",2),n([m()],j.prototype,"kind",2),n([m()],j.prototype,"offset",2),n([m()],j.prototype,"opened",2),j=n([v("keepsake-timeline")],j);var v0={info:"plain",notice:"accent",warning:"careful",critical:"bad"},h3=3,Z3=10,u0=2e3,x0=6e4,Y=class extends u{constructor(){super(...arguments);this.waiting=0;this.findingsFrom=0;this.mutesFrom=0;this.status=new Z(this,"status",["status"])}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>{let C=this.status.value?.search;(C?.encoder==="loading"||C?.encoder==="ready"&&C.pending)&&this.status.refresh()},u0),this.clock=window.setInterval(()=>this.status.refresh(),x0)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.timer),clearInterval(this.clock)}render(){return this.result(this.status,C=>o`<div class="stack">
${this.notices(C)}
${this.home.overview.sample?a:o`<keepsake-checklist .home=${this.home} .search=${C.search}></keepsake-checklist>`}
<div class="columns">
${this.findings(C)}
<div class="stack day">
<keepsake-timeline .home=${this.home}></keepsake-timeline>${this.briefing(C)}
</div>
<div class="stack">${this.schedule(C)} ${this.search(C.search)}</div>
</div>
</div>`)}notices({paused:C,quiet_hours:H}){let e=this.waiting,L=o`<a class="button" href="/keepsake/decisions"
>${this.say("today.review")}</a
>`,t=y("pause",this.say("today.resume"),()=>this.pause(!1));return o`${C?k("careful",s5,this.say("today.paused"),t):a}
${H?.now?k("plain",l5,this.say("today.quiet_now",{end:this.words.clock(H.end)})):a}
${e?k("accent",j1,this.say("today.waiting",{count:e}),L):a}`}findings({checked:C,findings:H,mutes:e}){let L=this.findingsFrom,t=H.slice(L,L+h3);return o`<section class="card">
<h2>${this.say("today.findings")}</h2>
${H.length?o`<ul class="list">
${_(t,i=>i.id,i=>this.finding(i))}
</ul>`:this.empty(C?Q2:Y2,C?"today.no_findings":"today.not_checked",this.say(C?"today.no_findings_next":"today.not_checked_next"))}
${this.pager(L,h3,H.length,i=>this.findingsFrom=i)}
${e.length?this.mutes(e):a}
</section>`}finding({id:C,severity:H,text:e,can_mute:L}){let t=M=>()=>this.attempt("status",async()=>{let{mute:A}=await this.home.ask("findings/mute",{finding_id:C,snooze:M});this.home.frame.toast(this.say(M?"today.snoozed":"today.muted_now",{name:A.name}),()=>this.home.ask("mutes/undo",{mute_id:A.id}))}),i=H==="warning"||H==="critical";return o`<li class="row finding">
<span
class="badge ${v0[H]}"
role="img"
aria-label=${this.words.name("severity",H)}
>
${x(i?D1:o5)}
</span>
<div class="grow">
<p class="text">${e}</p>
${L?o`<div class="row wrap">
${y(C,this.say("today.snooze"),t(!0),"flat")}
${y(C,this.say("today.mute"),t(!1),"flat")}
</div>`:a}
</div>
</li>`}mutes(C){let H=this.mutesFrom,e=(L,t)=>this.attempt("status",async()=>{await this.home.ask("mutes/undo",{mute_id:L}),this.home.frame.toast(this.say("today.unmuted",{name:t}),()=>this.home.ask("mutes/restore",{mute_id:L}))});return o`<h3 class="quiet">${this.say("today.mutes")}</h3>
<ul class="list">
${_(C.slice(H,H+Z3),({id:L})=>L,({id:L,name:t,until:i})=>o`<li class="row">
<span class="badge plain">${x(N2)}</span>
<div class="grow">
<p class="text">${t}</p>
<p class="quiet">
${i?this.say("today.muted_until",{when:this.words.moment(i)}):this.say("today.muted")}
</p>
</div>
${y(L,this.say("today.unmute"),()=>e(L,t),"flat")}
</li>`)}
</ul>
${this.pager(H,Z3,C.length,L=>this.mutesFrom=L)}`}briefing({briefing:C}){return o`<section class="card">
<h2>${this.say("today.briefing")}</h2>
${C?o`<p class="quiet">
${S(this.words.moment(C.when),this.words.name("written_by",C.written_by))}
</p>
<p class="text">${C.message||this.say("today.briefing_not_kept")}</p>`:this.empty(x5,"today.no_briefing",this.say("today.no_briefing_next"))}
</section>`}schedule({paused:C,next_runs:H,quiet_hours:e}){return o`<section class="card">
<h2>${this.say("today.next")}</h2>
<ul class="list">
${H.map(({job:L,at:t})=>o`<li class="row">
<span class="grow">${this.words.name("job",L)}</span>
<span class="quiet"
>${C?this.say("today.on_hold"):this.words.moment(t)}</span
>
</li>`)}
<li class="row">
<span class="grow">${this.say("today.quiet")}</span>
<span class="quiet"
>${e?`${this.words.clock(e.start)} \u2013 ${this.words.clock(e.end)}`:this.say("today.no_quiet")}</span
>
</li>
<li class="row">
<div class="grow">
<strong>${this.say("today.pause")}</strong>
<p class="quiet">${this.say("today.pause_help")}</p>
</div>
${p2(this.say("today.pause"),C,L=>this.pause(L))}
</li>
</ul>
</section>`}pause(C){return this.attempt("status",()=>this.home.ask("pause",{paused:C}))}search({encoder:C,downloaded:H,download_size:e,indexed:L,pending:t}){let i=(s,d,p)=>o`<label
><span class="quiet">${s}</span><progress value=${d} max=${p}></progress
></label>`,M=s=>Math.round(s/1e6),A=L+t;return o`<section class="card">
<h2>${this.say("today.search")}</h2>
<p>${this.say(`encoder.${C}`)}</p>
${C==="loading"&&H<e?i(this.say("today.downloading",{done:M(H),total:M(e)}),H,e):a}
${C==="ready"&&t?i(this.say("today.indexing",{done:L,total:A}),L,A):a}
</section>`}};Y.styles=[g,c`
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
`],n([h({attribute:!1})],Y.prototype,"waiting",2),n([m()],Y.prototype,"findingsFrom",2),n([m()],Y.prototype,"mutesFrom",2),Y=n([v("keepsake-today")],Y);var S2=class{constructor(V){this.host=V;this.subscribe=()=>{clearTimeout(this.timer),this.subscription=this.connection?.subscribeMessage(({topics:V})=>this.host.home.changed(...V),{type:"keepsake/subscribe"},{resubscribe:!1}).catch(()=>{this.timer=window.setTimeout(this.subscribe,3e3)})}}hostUpdate(){this.connection||!this.host.isConnected||(this.connection=this.host.hass.connection,this.connection.addEventListener("ready",this.subscribe),this.subscribe())}hostDisconnected(){clearTimeout(this.timer),this.connection?.removeEventListener("ready",this.subscribe),this.subscription?.then(V=>V?.()).catch(()=>{}),this.connection=this.subscription=void 0}};var S3=8,g3=["rule","sentence","trigger","intent","model"],W=class extends u{constructor(){super(...arguments);this.offset=0;this.turns=new Z(this,"turns/list",["turns","memories"],()=>({offset:this.offset,limit:S3}));this.trace=new Z(this,"turns/get",["memories"],()=>this.shown?{turn_id:this.shown}:null)}get shown(){let C=this.turns.value?.turns??[];return(C.find(({id:H})=>H===this.chosen)??C[0])?.id}render(){return this.result(this.turns,({turns:C,total:H})=>H?o`<div class="columns">
<section class="card">
<h2>${this.say("why.turns")}</h2>
<ol>
${_(C,({id:e})=>e,e=>this.turn(e))}
</ol>
${this.pager(this.offset,S3,H,e=>this.offset=e)}
</section>
<section id="trace" class="card" tabindex="-1" aria-labelledby="heading">
<h2 id="heading">${this.say("why.heading")}</h2>
${this.result(this.trace,e=>this.explanation(e))}
</section>
</div>
${this.opened?o`<keepsake-story
.home=${this.home}
.memory=${this.opened}
@closed=${()=>this.opened=void 0}
></keepsake-story>`:a}`:o`<section class="card">
${this.empty(K1,"why.none",this.say("why.none_next"))}
</section>`)}turn({id:C,text:H,when:e,route:L,outcome:t}){let[i,M]=t!=="answered"?["careful",q]:L==="model"?["accent",X2]:["good",G1],A=t==="answered"?this.words.name("route",L):this.say(`outcome.${t}`),s=()=>{this.chosen=C,this.traceCard.getBoundingClientRect().left<=this.getBoundingClientRect().left&&this.traceCard.scrollIntoView()};return o`<li>
<button class="item" aria-pressed=${C===this.shown} @click=${s}>
<span class="badge ${i}">${x(M)}</span>
<span class="grow">
<span class="text clamp">${H}</span>
<span class="quiet">${S(this.words.moment(e),A)}</span>
</span>
</button>
</li>`}explanation(C){let{words:H}=this,{route:e,outcome:L,recalled:t,prompt:i}=C,M=C.tools.map(({name:d,failed:p})=>p?this.say("why.tool_failed",{name:d}):d),s=[...g3.slice(0,Math.max(0,g3.indexOf(e))),e].map(d=>H.name("route",d));return L!=="answered"&&s.push(this.say(`outcome.${L}`)),o`<p class="quiet">
${S(C.speaker,H.name("source",C.channel),H.moment(C.when))}
</p>
<p class="bubble said text">${C.text}</p>
${C.reply?o`<p class="bubble text">${C.reply}</p>`:a}
<h3>${this.say("why.route")}</h3>
<ol class="route">
${s.map((d,p)=>o`<li aria-current=${p===s.length-1?"step":a}>${d}</li>`)}
</ol>
<p>
${L==="answered"?H.name("route_help",e):this.say(`outcome_help.${L}`)}
</p>
${C.agent||C.tools.length?N([[this.say("why.agent"),C.agent],[this.say("why.tools"),M.join(`
`)]]):a}
<h3>${this.say("why.recalled")}</h3>
${t.length?o`<ul>
${t.map(d=>h2(this.home,d,()=>this.opened=d))}
</ul>`:o`<p class="quiet">${this.say("why.nothing_recalled")}</p>`}
${t.some(({corrected:d})=>d)?o`<p class="quiet">${this.say("why.corrected")}</p>`:a}
<h3>${this.say("why.prompt")}</h3>
${i?o`<pre>${i}</pre>`:o`<p class="quiet">${this.say("why.no_prompt")}</p>`}`}};W.styles=[g,c`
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
`],n([m()],W.prototype,"chosen",2),n([m()],W.prototype,"offset",2),n([m()],W.prototype,"opened",2),n([d1("#trace")],W.prototype,"traceCard",2),W=n([v("keepsake-why")],W);var E2={today:I2,reminders:g1,memory:$1,decisions:j1,learning:U2,why:K1},z=class extends R{constructor(){super();this.narrow=!1;this.overview=new Z(this,"overview",["proposals","memories"]);this.looks="";this.locale="";this.taps=new Z2(this);this.addController(new S2(this))}toast(C,H){this.message={text:C,undo:H}}confirm(C){return new Promise(H=>this.asking={question:C,answer:H})}shouldUpdate(C){if(!this.hass)return!1;let{language:H,locale:e,config:L,themes:t,dockedSidebar:i}=this.hass,M=this.looks;return this.looks=[H,e.time_format,L.time_zone,t.darkMode,i].join(),this.looks!==M||C.size!==1||!C.has("hass")}willUpdate(){let C=[this.hass.language,this.hass.locale.time_format,this.hass.config.time_zone].join();C!==this.locale&&(this.locale=C,this.home=new u2(this),this.lang=this.home.words.language),this.overview.value&&(this.home.overview=this.overview.value),this.taps.willDraw(this.renderRoot),this.style.colorScheme=this.hass.themes.darkMode?"dark":"light"}updated(C){C.has("route")&&C.get("route")?.path!==this.route?.path&&scrollTo(0,0)}render(){let{words:C}=this.home,[,H=""]=(this.route?.path??"").split("/"),e=Object.keys(E2).includes(H)?H:"today",L=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0})),t=this.narrow||this.hass.dockedSidebar==="always_hidden";return o`<header class="row">
${t?B(a5,C.say("menu"),L):a}
<h1>Keepsake</h1>
<nav aria-label="Keepsake">
${Object.keys(E2).map(i=>this.link(i,e))}
</nav>
<a
class="help"
href="/keepsake-help"
aria-label=${C.say("help")}
title=${C.say("help")}
>${x(Q1)}</a
>
</header>
<main class="stack">${this.trouble()} ${this.overview.value?this.view(e):a}</main>
<div role="status">
${this.message?o`<keepsake-toast
.home=${this.home}
.confirmation=${this.message}
@closed=${()=>this.message=void 0}
></keepsake-toast>`:a}
</div>
${this.asking?o`<keepsake-confirm
.home=${this.home}
.question=${this.asking.question}
@closed=${this.answered}
></keepsake-confirm>`:a}`}answered(C){this.asking?.answer(C.target.agreed),this.asking=void 0}link(C,H){let{admin:e,waiting:L}=this.overview.value??{};return C==="decisions"&&!e?a:o`<a href="/keepsake/${C}" aria-current=${C===H?"page":a}>
${x(E2[C])}${this.home.words.say(`tab.${C}`)}
${C==="decisions"&&L?o`<b>${L}</b>`:a}
</a>`}trouble(){let{words:C}=this.home;if(this.overview.failure){let H=()=>this.home.changed("everything");return k("bad",d5,this.overview.failure,o`<button @click=${H}>${C.say("retry")}</button>`)}return this.overview.value?.sample?k("careful",L5,C.say("sample")):a}view(C){let H=this.home,e=new URLSearchParams(location.search),L={today:()=>o`<keepsake-today .home=${H} .waiting=${H.overview.waiting}></keepsake-today>`,reminders:()=>o`<keepsake-reminders .home=${H}></keepsake-reminders>`,memory:()=>o`<keepsake-memory .home=${H}></keepsake-memory>`,decisions:()=>o`<keepsake-decisions
.home=${H}
.chosen=${e.get("proposal")}
></keepsake-decisions>`,learning:()=>o`<keepsake-learning .home=${H}></keepsake-learning>`,why:()=>o`<keepsake-why .home=${H}></keepsake-why>`};return o`<div class=${this.overview.failure?"away":""}>${L[C]()}</div>`}};z.styles=[q5,g,c`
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
`],n([h({attribute:!1})],z.prototype,"hass",2),n([h({attribute:!1})],z.prototype,"route",2),n([h({type:Boolean,reflect:!0})],z.prototype,"narrow",2),n([m()],z.prototype,"home",2),n([m()],z.prototype,"message",2),n([m()],z.prototype,"asking",2),z=n([v("keepsake-panel")],z);export{z as Panel};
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
